import { formatDate, formatTime } from '@dawat/domain';
import { css } from '../css.ts';
import { type Content, html } from '../html.ts';
import { type PrintHead, printEnd, printStart } from './document.ts';
import type { PrintJob } from './views.ts';

const styles = css`
  @page {
    margin: 14mm;
    @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; }
  }
  main { font: 10pt/1.45 system-ui, var(--text); text-align: left; }
  main :lang(bn) { font-family: var(--text); }
  h1 { font-size: 18pt; font-weight: 700; }
  header { margin-bottom: 5mm; }
  table { width: 100%; border-collapse: collapse; }
  tr { break-inside: avoid; }
  th, td { padding: .35em .5em; border-bottom: .2mm solid #999; text-align: left; overflow-wrap: anywhere; }
  .count { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .quiet { color: #555; }
  @media screen { main { width: 210mm; min-height: 297mm; margin: 0 auto 20px; padding: 14mm; background: #fff; } }
`;

/** A plain page to work from. It says when it was true, since answers keep arriving. */
export function workingSheet(job: PrintJob, head: PrintHead, now: Date, body: Content): string {
  const { title, bride, groom, venue, startsAt, timeZone, isCalledOff } = job.event;
  const when = (instant: Date): string =>
    `${formatDate(instant, timeZone, 'en')}, ${formatTime(instant, timeZone, 'en')}`;
  return html`${printStart(job, { ...head, styles: [styles, head.styles] })}
    <header>
      <h1>${head.title}: ${title}${isCalledOff && ' (called off)'}</h1>
      <p>${bride} &amp; ${groom} · ${when(startsAt)} · ${venue}</p>
      <p class="quiet">As of ${when(now)}</p>
    </header>${body}${printEnd}`.markup;
}
