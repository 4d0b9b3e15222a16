import { formatCount, type RsvpStatus } from '@dawat/domain';
import { css } from '../css.ts';
import { type Html, html } from '../html.ts';
import { inOwnScript } from './document.ts';
import type { DoorListRow, PrintJob } from './views.ts';
import { workingSheet } from './working-sheet.ts';

const ANSWERS: Record<RsvpStatus, string> = {
  accepted: 'Coming',
  pending: 'No answer',
  declined: 'Declined',
  cancelled: 'Cancelled',
};

const styles = css`
  th { border-bottom: .5mm solid #000; }
  th, td + td { white-space: nowrap; }
  td:last-child { width: 22mm; border-left: .2mm solid #999; }
`;

/** Everyone on the list, since those who declined or never answered may come too. */
export function renderDoorList(job: PrintJob, rows: DoorListRow[], now: Date): string {
  const people = rows.reduce((sum, row) => sum + expected(row), 0);
  const head = { title: 'Door list', advice: 'Print one for each door.', styles };
  return workingSheet(
    job,
    head,
    now,
    html`<p><b>Invitations: ${formatCount(rows.length, 'en')} · People expected: ${formatCount(people, 'en')}</b></p>
    <table>
      <thead><tr>
        <th>Guest</th><th>Phone ends</th><th>Answer</th><th class="count">Seats</th>
        <th class="count">Expected</th><th>Arrived</th>
      </tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>`,
  );
}

function expected({ status, partySize }: DoorListRow): number {
  return status === 'accepted' ? (partySize ?? 0) : 0;
}

function line(row: DoorListRow): Html {
  const { name, knownAs, phoneEnding, status, seats } = row;
  return html`<tr>
    <td>${inOwnScript(name)}${knownAs && html` <span class="quiet">(${inOwnScript(knownAs)})</span>`}</td>
    <td>${phoneEnding}</td><td>${ANSWERS[status]}</td><td class="count">${seats}</td>
    <td class="count"><b>${expected(row) || '–'}</b></td><td></td>
  </tr>`;
}
