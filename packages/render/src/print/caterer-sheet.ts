import { formatCount } from '@dawat/domain';
import { css } from '../css.ts';
import { type Html, html } from '../html.ts';
import { inOwnScript } from './document.ts';
import type { CatererView, Figure, PrintJob } from './views.ts';
import { workingSheet } from './working-sheet.ts';

/** Lines that one column holds at full size, and the characters in a line of three columns. */
const COLUMN = { lines: 22, characters: 30 };

const styles = css`
  .total { margin: 6mm 0; padding: 3mm 6mm; border: .5mm solid; font-size: 14pt; }
  .total b { margin-right: 3mm; font-size: 36pt; }
  .figures { column-gap: 6mm; }
  .figures table { margin-bottom: 1.2em; }
  caption { padding: 0 .5em; font-weight: 700; text-align: left; break-after: avoid; }
`;

export function renderCatererSheet(job: PrintJob, view: CatererView, now: Date): string {
  const tables = [{ label: 'Made up of', figures: view.parts }, ...view.questions];
  const head = { title: 'Caterer’s sheet', advice: 'It names no guest.', styles };
  return workingSheet(
    job,
    head,
    now,
    html`<p class="total"><b>${formatCount(view.total, 'en')}</b> to cater for</p>
    <div class="figures" style="${onOnePage(tables)}">
      ${tables.map(({ label, figures }) => html`<table><caption>${inOwnScript(label)}</caption>${figures.map(line)}</table>`)}
    </div>`,
  );
}

function line({ label, count }: Figure): Html {
  return html`<tr><td>${inOwnScript(label)}</td><td class="count">${formatCount(count, 'en')}</td></tr>`;
}

/** More figures take three columns, and then smaller type. */
function onOnePage(tables: CatererView['questions']): string {
  const lines = tables
    .flatMap((table) => [table, ...table.figures])
    .reduce((sum, { label }) => sum + Math.ceil(label.length / COLUMN.characters), tables.length);
  if (lines <= COLUMN.lines) return 'font-size:1.15em';
  return `columns:3;font-size:${Math.min(1, (3.5 * COLUMN.lines) / lines).toFixed(2)}em`;
}
