import { DICTIONARY } from '@dawat/domain';
import { css } from '../css.ts';
import { html } from '../html.ts';
import { qrCode } from '../qr.ts';
import { inOwnScript, inSheets, printStart, sizeToFit, stamp } from './document.ts';
import { namesakeKey, namesakeMark } from './namesakes.ts';
import type { Addressee, PrintJob } from './views.ts';

// The measures of Avery L7163, which most makers of labels copy.
const styles = css`
  .sheet { display: grid; grid: repeat(7, 38.1mm) / repeat(2, 99.1mm); column-gap: 2.5mm; padding: 15.15mm 4.65mm 0; }
  article { display: flex; gap: 1mm; align-items: center; padding: 0 2mm 0 5mm; font-size: 10pt; line-height: 1.35; text-align: left; }
  article > div { flex: 1; min-width: 0; }
  article h2 { font-size: 1.3em; }
  article .stamp { margin-top: 1mm; font-size: 5.5pt; }
  figure { text-align: center; }
  .qr { width: 30mm; }
  @media screen { article { border-radius: 2mm; outline: 1px dashed #bbb; outline-offset: -1px; } }
`;

export function renderLabels(job: PrintJob, guests: Addressee[]): Iterable<string> {
  const start = printStart(job, {
    title: 'Envelope labels',
    advice: [
      'Print at 100% on A4 sheets of 14 labels, 99.1 × 38.1 mm (L7163).',
      guests.some(({ namesake }) => namesake) &&
        ' These guests share a name, so each has the same mark on their label as on their card:',
      guests.map(namesakeKey),
    ],
    styles,
  });
  return inSheets(
    start,
    guests,
    () => 14,
    (guest) => {
      const { event, name, postalAddress, link } = guest;
      const address = postalAddress?.replace(/,?\s*\n\s*/g, ', ') ?? null;
      // The name is set larger, and so counts twice.
      return html`<article lang="${event.locale}">
      <div style="${sizeToFit(140, name, name, address)}">
        <h2>${inOwnScript(name)}</h2>
        ${address && html`<p>${inOwnScript(address)}</p>`}${stamp(job)}</div>
      <figure>${qrCode(link, DICTIONARY[event.locale].pages.print.scanToAnswer)}${namesakeMark(guest)}</figure>
    </article>`;
    },
  );
}
