import { DICTIONARY, formatDate } from '@dawat/domain';
import { css } from '../css.ts';
import { html } from '../html.ts';
import { card, cardStyles } from '../pages/sections/card.ts';
import { hours } from '../pages/sections/when-and-where.ts';
import type { EventView } from '../pages/views.ts';
import { placeLine } from '../place.ts';
import { qrCode } from '../qr.ts';
import { THEMES } from '../themes/index.ts';
import { printEnd, printStart, sizeToFit, stamp } from './document.ts';
import type { PrintJob } from './views.ts';

const styles = css`
  @page { size: A4 landscape; }
  .sheet { display: flex; width: 297mm; height: 209mm; padding: 10mm; }
  .sheet .card { zoom: .85; flex: 0 0 40%; justify-content: center; min-width: 0; margin: 0; overflow: hidden; box-shadow: none; }
  .sheet .paper { flex: 1; display: flex; flex-direction: column; align-items: center; justify-content: space-evenly; min-width: 0; box-shadow: none; }
  .paper > * { max-width: 100%; }
  .qr { width: 88mm; }
  .sheet .stamp { font-size: 11pt; }
`;

/** The public page's code, for everyone who passes, and so in both languages. */
export function renderPoster(job: PrintJob, inBangla: EventView, link: string): string {
  const { event } = job;
  const advice = 'Print on A4, or scale it up to A3.';
  const languages = [inBangla, event];
  const headings = languages.map(
    ({ locale }) =>
      html`<h2 class="lead" lang="${locale}">${DICTIONARY[locale].pages.print.scanForDetails}</h2>`,
  );
  const details = languages.map(
    (each) => html`<p lang="${each.locale}">
      ${formatDate(each.startsAt, each.timeZone, each.locale)}, ${hours(each)} · ${placeLine(each)}</p>`,
  );
  return html`${printStart(job, { title: 'Poster', advice, styles: [cardStyles, styles] })}
    <div class="sheet">
      ${card({ ...event, card: null }, THEMES[event.theme])}<div class="paper">
        <div>${headings}</div>
        ${qrCode(link, DICTIONARY.en.pages.print.scanForDetails)}
        <p class="small">${link}</p>
        <div style="${sizeToFit(100, ...languages.map(placeLine))}">${details}</div>
        ${stamp(job)}</div>
    </div>${printEnd}`.markup;
}
