import { hasBanglaLetters } from '@dawat/domain';
import { css } from '../css.ts';
import { type Content, type Html, html } from '../html.ts';
import { documentEnd, documentStart } from '../pages/document.ts';
import { THEMES } from '../themes/index.ts';
import type { PrintJob, Rehearsal } from './views.ts';

const REHEARSALS: Record<Rehearsal, string> = {
  loopback: 'this code opens only on the computer that runs Dawat. Go live first.',
  sample: 'this event is the sample.',
};

// `html body` outweighs a theme's own rules for `body`.
const printStyles = css`
  @page { size: A4; margin: 0; }
  html body { max-width: none; padding: 0; color: #000; print-color-adjust: exact; }
  .sheet { width: 210mm; height: 296mm; margin: 0 auto; overflow: hidden; background: #fff; }
  .sheet + .sheet { break-before: page; }
  .qr { display: block; flex: none; }
  .mark { font: 7pt/1.2 sans-serif; }
  .stamp { padding: .2em .6em; border: 1px solid; background: #fff; color: #b00020; font: 7pt/1.2 sans-serif; }
  .advice { padding: 20px; color: #222; font: 15px/1.5 system-ui, sans-serif; }
  .advice p { margin-top: 8px; }
  @media screen {
    html { background: #e9e6e1; }
    html body { min-width: 210mm; }
    .sheet { margin-bottom: 20px; box-shadow: 0 2px 12px #0003; content-visibility: auto; }
  }
  @media print { .advice { display: none; } }
`;

export interface PrintHead {
  title: string;
  /** Shown on screen, and not printed. */
  advice: Content;
  styles: Content;
}

export function printStart({ event, fontUrls }: PrintJob, head: PrintHead): Html {
  const title = `${head.title} · ${event.title}`;
  const styles = [printStyles, head.styles];
  return html`${documentStart({ locale: 'en', title, theme: THEMES[event.theme], fontUrls, styles })}
    <aside class="advice"><b>${title}.</b> ${head.advice}</aside><main>`;
}

export const printEnd = html`</main>${documentEnd}`;

/** A page in pieces, a sheet at a time, so that a long job can give way to other requests. */
export function* inSheets<Item>(
  start: Html,
  items: Item[],
  perSheet: (first: Item) => number,
  draw: (item: Item) => Html,
): Generator<string> {
  yield start.markup;
  for (const rest = [...items]; rest[0]; ) {
    yield html`<div class="sheet">${rest.splice(0, perSheet(rest[0])).map(draw)}</div>`.markup;
  }
  yield printEnd.markup;
}

/** On each piece, since sheets are cut up. */
export function stamp({ rehearsal }: PrintJob): Html | null {
  return (
    rehearsal && html`<p class="stamp" lang="en"><b>Rehearsal:</b> ${REHEARSALS[rehearsal]}</p>`
  );
}

/** Typed text, whose script need not be the page's. */
export function inOwnScript(text: string): Html {
  return html`<span lang="${hasBanglaLetters(text) ? 'bn' : 'en'}">${text}</span>`;
}

/** Paper cannot scroll: text longer than `room` characters is set smaller, to cover the same area. */
export function sizeToFit(room: number, ...texts: (string | null)[]): string {
  return fontSize(Math.min(1, Math.sqrt(room / texts.join('').length)));
}

export function fontSize(scale: number): string {
  return `font-size:${scale.toFixed(2)}em`;
}
