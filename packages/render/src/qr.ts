import { encode } from 'uqr';
import { type Html, html } from './html.ts';

/** The white margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/**
 * A QR code, black on white whatever the theme, as an SVG that fills the width it is given.
 * `label` is what a screen reader says.
 */
export function qrCode(text: string, label: string): Html {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="qr" viewBox="0 0 ${size} ${size}"
    role="img" aria-label="${label}" shape-rendering="crispEdges">
    <path fill="#fff" d="M0 0h${size}v${size}H0z"/>
    <path stroke="#000" d="${data.map(strokeRow).join('')}"/>
  </svg>`;
}

/** One stroke for each run of dark modules: a tenth of the bytes of a square for each. */
function strokeRow(row: boolean[], y: number): string {
  let path = '';
  let pen = 0;
  for (let start = row.indexOf(true); start >= 0; start = row.indexOf(true, pen)) {
    const end = row.indexOf(false, start);
    path += `${pen ? `m${start - pen} 0` : `M${start} ${y}.5`}h${end - start}`;
    pen = end;
  }
  return path;
}
