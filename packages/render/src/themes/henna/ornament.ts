// The card is 400 units wide. A dashed stroke draws hatching, or with round caps a row of dots.
import { type Html, html } from '../../html.ts';
import { fromBottom, fromTop, layered, mirrored, turned } from '../drawing.ts';

const LINE = '#ecd699';
const LEAF = '#94b561';
const STAIN = '#a34e1f';
const DEEP = '#10301b';

/** A circle with an even count of marks around it, so that the last one meets the first. */
function marks(radius: number, count: number, width: number): Html {
  const gap = ((2 * Math.PI * radius) / count).toFixed(3);
  return html`<circle r="${radius}" stroke-width="${width}" stroke-dasharray="0 ${gap}"/>`;
}

/** The row of humps that edges every mehndi shape. Draw the shape over its inner half. */
function humps(id: string, gap: number): Html {
  return html`<g stroke-dasharray="0 ${gap}">
    <use href="#${id}" stroke-width="${gap + 0.5}"/><use href="#${id}" stroke-width="${gap - 1}" stroke="${DEEP}"/></g>`;
}

/** The mandala's heart, 56 units in radius, which also serves as a flower. */
const flower = html`<g id="flower">
  ${turned(
    'petal',
    html`<path d="M-6-30C-14-44-3-48 0-56 3-48 14-44 6-30" fill="${DEEP}"/>
      <path d="M0-34q-7-7 0-15 7 8 0 15" fill="${LINE}" stroke="none"/>`,
  )}
  <circle r="31" fill="${STAIN}"/>${marks(24, 16, 6)}<circle r="17" fill="${DEEP}"/><circle r="8" fill="${LINE}"/>
</g>`;

const mandala = html`<g id="mandala">
  ${turned(
    'ray',
    html`<g transform="rotate(11.25)">
        <path d="M0-122q-22-16 0-36 22 20 0 36" fill="${DEEP}"/>
        <path d="M0-131q-10-9 0-19 10 10 0 19" fill="${LEAF}" stroke="none"/>
        <path d="M0-163h0M0-169h0" stroke-width="3"/>
      </g>
      <path d="M-22-110C-31-140-6-143 0-160 6-143 31-140 22-110" fill="${DEEP}" stroke-width="1.4"/>
      <path d="M-17-112C-24-136-6-139 0-151 6-139 24-136 17-112" stroke-width="1.7" stroke-dasharray="0 3.6"/>
      <path d="M-12-112C-17-130-4-134 0-142 4-134 17-130 12-112" fill="${STAIN}"/>
      <path d="M0-116q-5-9 0-18 5 9 0 18M-2-116q-8-2-7-10 5 3 7 10M2-116q8-2 7-10-5 3-7 10" fill="${LINE}" stroke="none"/>`,
  )}
  ${humps('rim', 7.2)}
  <g fill="${DEEP}"><circle id="rim" r="110"/></g>
  <circle r="103" stroke-width="8" stroke-dasharray=".7 2.3" stroke-linecap="butt"/>
  <circle r="107"/><circle r="99"/>
  ${turned(
    'curl',
    html`<path d="M-14-71C-20-92 4-100 10-87 14-77 0-72-2-81c-1-5 6-6 6-2"/>
      <path d="M-11-72q0-9 6-12-1 8-6 12M13-94q7 1 9 8-7-1-9-8" fill="${LEAF}" stroke="none"/>`,
  )}
  <circle r="66" stroke="${STAIN}" stroke-width="10"/>
  <circle r="71"/>${marks(66, 64, 3)}<circle r="61"/><use href="#flower"/>
</g>`;

/** Strung beads and a drop, hanging above the origin. */
const pendant = html`<g id="pendant">
  <path d="M0-4v-44" stroke-width="2.2" stroke-dasharray="0 5"/>
  <path d="M0 0c-12 13-6 18 0 23C6 18 12 13 0 0" fill="${STAIN}"/>
  <path d="M0 13h0M0 28h0" stroke-width="3.5"/>
</g>`;

const vine = html`<pattern id="vine" width="400" height="64" patternUnits="userSpaceOnUse">
  <path d="M23 0c14 20-14 44 0 64" stroke="${LEAF}"/>
  <g id="shoot">
    <path d="M26 22c-2 8-14 8-15 0-1-6 8-7 8-2 0 2-3 3-3 1"/>
    <path d="M27 14q1-10 10-12 0 10-10 12M25 27q5-8 14-6-5 8-14 6M26 10Q16 11 13 3q9-1 13 7" fill="${LEAF}" stroke="none"/>
    <path d="M35 15h0" stroke-width="2.5"/>
  </g>
  <use href="#shoot" transform="rotate(180 23 32)"/>
</pattern>`;

const canopy = fromTop(html`<defs>${flower}${pendant}${vine}</defs>
  ${mirrored(
    'half',
    html`<path d="M0 0h46v8000H0" fill="url(#vine)" stroke="none"/>
    <path d="M5 0v8000" stroke-width=".6"/>
    <use href="#pendant" x="87" y="178"/><use href="#pendant" x="139" y="192"/>`,
  )}
  <g transform="translate(200 24)">${mandala}</g>`);

/** A kolka, with a sprig inside it. */
const paisley = html`<g id="paisley">
  ${humps('kolka', 7)}
  <g fill="${DEEP}"><path id="kolka" d="M0 36C-24 36-38 18-36-4-33-36-4-44 4-60c5-11-2-19-11-17 10-17 37-4 44 34C44-2 34 36 0 36Z"/></g>
  <use href="#kolka" transform="translate(1.5 -1) scale(.87)" stroke-width="2.2" stroke-dasharray="0 4.6"/>
  <g fill="${STAIN}"><use href="#kolka" transform="translate(2.5 0) scale(.72)"/></g>
  <path d="M-8 21C8 6 22-12 17-42" stroke-width="1.2"/>
  <path d="M-3 16q-15-3-16-18 14 4 16 18M-2 16q12-8 24-3-11 11-24 3M5 6q-13-6-12-20 12 6 12 20M6 6q7-11 19-10-5 12-19 10M12-6q-10-7-8-18 9 6 8 18M13-7q2-10 12-14 0 11-12 14M17-20q-7-6-5-14 6 5 5 14" fill="${LINE}" stroke="none"/>
</g>`;

const foot = fromBottom(
  180,
  html`${mirrored(
    'corner',
    html`<use href="#mandala" transform="translate(0 180) scale(.56)" stroke-width="1.2"/>
    <g transform="translate(136 128) rotate(-58) scale(.8)">${paisley}</g>`,
  )}
  <use href="#pendant" transform="translate(200 92) scale(1.2 -1.2)"/>
  <use href="#flower" transform="translate(200 142) scale(.54)" stroke-width="1.2"/>`,
);

export const cardArt = layered(LINE, canopy, foot);

const tendril = html`<path d="M14 0c14-10 24 8 40 2S74-9 76-2c1 6-8 6-7 2"/>
  <path d="M25-3q3-9 13-8-3 8-13 8M36 1q-2 8-11 9 1-8 11-9M52 3q8-1 12 6-9 2-12-6M48 2q0-8 8-11 1 8-8 11" fill="#4d7a35" stroke="none"/>`;

export const divider = html`<svg class="divider" viewBox="-90 -13 180 26" aria-hidden="true"
  fill="none" stroke="${STAIN}" stroke-linecap="round">
  ${marks(9, 12, 3.4)}<circle r="5.5"/><circle r="2" fill="${STAIN}"/>${tendril}<g transform="scale(-1 1)">${tendril}</g>
</svg>`;

export const printedBorder = (width: number): Html => html`<g fill="none" stroke="#b0683a">
  <rect x="13.5" y="13.5" width="${width - 27}" height="657" rx="29.5" stroke-width="1.4"/>
  <rect x="9" y="9" width="${width - 18}" height="666" rx="34" stroke-width="1.6" stroke-dasharray="0 3.4" stroke-linecap="round"/></g>`;
