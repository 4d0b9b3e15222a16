// The card is 400 units wide. Shapes are drawn once, and then mirrored or turned.
import { html } from '../../html.ts';
import { fromBottom, fromTop, layered, mirrored, turned } from '../drawing.ts';

const GOLD = '#e2bd72';
const DEEP = '#4f0916';

/** An alpona, 50 units in radius. */
const rosette = html`<g id="rosette" stroke-width=".7">
  ${turned(
    'petal',
    html`<path d="M-6-31C-9-39-2-41 0-47 2-41 9-39 6-31"/>
      <path d="M0-33q-3.5-3 0-8 3.5 5 0 8M0-9q-4.5-8 0-16 4.5 8 0 16" fill="${GOLD}" stroke="none"/>
      <path d="M8.8-44.2h0M4.8-24h0M0-50.5h0" stroke-width="2"/>`,
  )}
  <circle r="31"/><circle r="28.5"/><circle r="6.5"/><circle r="3.5" fill="${GOLD}"/>
</g>`;

/** A kolka, standing on the origin. */
const paisley = html`<g id="paisley">
  <path id="leaf" d="M0 0C-14 0-22-11-20-24-18-38-4-42 3-49 7-53 6-59 0-60 15-63 23-42 21-24 20-10 13 0 0 0Z"/>
  <use href="#leaf" transform="translate(0 -4.5) scale(.76 .8)" stroke-width="2" stroke-dasharray="0 4.5"/>
  <use href="#rosette" transform="translate(0 -20) scale(.21)"/>
  <path d="M6-33q-1-7 6-11 1 7-6 11" fill="${GOLD}" stroke="none"/>
</g>`;

const patterns = html`<pattern id="jali" width="16" height="16" x="8" patternUnits="userSpaceOnUse">
    <path d="M0 0h16v16H0z" fill="${DEEP}" stroke="none"/>
    <path d="M0 8a8 8 0 0 0 8-8 8 8 0 0 0 8 8 8 8 0 0 0-8 8 8 8 0 0 0-8-8 8 8 0 0 1 16 0A8 8 0 0 1 0 8" stroke-width=".5" opacity=".7"/>
    <circle cx="8" cy="8" r="1.1" fill="${GOLD}" stroke="none"/>
  </pattern>
  <pattern id="border" width="15.667" height="16" x="12" y="12" patternUnits="userSpaceOnUse">
    <path d="M0 0h16v16H0z" fill="${DEEP}" stroke="none"/>
    <circle cx="7.8" cy="8" r="3.82" stroke-width="2.3" stroke-dasharray="0 3"/>
    <circle cx="7.8" cy="8" r="1.7" fill="${GOLD}" stroke="none"/>
  </pattern>`;

/** The left half of a cusped arch, from its foot to its point. */
const ARCH =
  'M28 232h12c-10-20-4-40 12-47-5-22 6-41 26-44 1-22 18-36 38-33 7-19 26-26 44-21 6-20 30-20 40-43';

const lamp = html`<g id="lamp">
  <path d="M0-2v-52" stroke-width="1.8" stroke-dasharray="0 4"/>
  <path d="M0 0c1 5 8 6 8 14H-8c0-8 7-9 8-14" fill="${GOLD}" stroke="none"/>
  <path d="M-9 16H9"/>
  <path d="M-7 20h0M0 20h0M7 20h0M-3.5 23h0M3.5 23h0M0 27h0" stroke-width="2.2"/>
</g>`;

const archway = fromTop(html`
  <defs>${patterns}${rosette}${paisley}${lamp}</defs>
  ${mirrored(
    'half',
    html`
    <use href="#lamp" x="116" y="162"/>
    <use href="#lamp" x="78" y="195"/>
    <path d="${ARCH}V28H28Z" fill="url(#jali)" stroke="none"/>
    <path d="${ARCH}" stroke-width="6" stroke-linecap="butt"/>
    <path d="${ARCH}" stroke="${DEEP}" stroke-width="2.8" stroke-linecap="butt"/>
    <circle cx="69" cy="69" r="30" fill="${DEEP}"/>
    <use href="#rosette" transform="translate(69 69) scale(.52)"/>
    <path d="M200 12H12v8000h16V28h172" fill="url(#border)"/>
    <path d="M200 8H8v8000M33 236v8000" stroke-width=".5"/>`,
  )}
  <path d="M200 58v42" stroke-width="1.8" stroke-dasharray="0 4"/>
  <use href="#rosette" transform="translate(200 154) scale(1.05)"/>
`);

const foot = fromBottom(
  136,
  html`
  ${mirrored(
    'corner',
    html`
    <use href="#paisley" transform="translate(150 86) rotate(-62) scale(.86)"/>
    <path d="M186 97c-30 8-44-4-66 0S70 103 62 88c-6-13 10-22 16-12 3 6-4 10-7 6"/>
    <path d="M104 99q-12-1-15-10 11 0 15 10M61 82q-11-5-9-16 9 6 9 16M66 93q-10 5-19-2 10-4 19 2M68 73q-4-10 3-17 4 9-3 17" fill="${GOLD}" stroke="none"/>
    <path d="M199 97c-16-2-24-14-23-30 14 4 22 14 23 30-14 3-27-2-33-12 4-1 9-1 13 0M200 97c-13-14-12-32 0-46"/>
    <path d="M200 88c-6-8-5-17 0-25M195 92q-12-5-14-18 11 6 14 18" fill="${GOLD}" stroke="none"/>
    <path d="M200 44h0M173 61h0" stroke-width="3"/>
    <path d="M0 108h200v28H0" fill="#5f0b1b" stroke="none"/>
    <path d="M200 108H12v16h188" fill="url(#border)"/>
    <path d="M28 108v16"/>
    <path d="M200 128H8v-20" stroke-width=".5"/>`,
  )}
`,
);

export const cardArt = layered(GOLD, archway, foot);

export const divider = html`<svg class="divider" viewBox="-90 -14 180 24" aria-hidden="true" fill="#b98f42">
  <path d="M0 8C-7 1-6-7 0-14 6-7 7 1 0 8M-3 8C-12 7-16 1-16-6-9-4-5 1-3 8M3 8C12 7 16 1 16-6 9-4 5 1 3 8M-24 4l-3-3-3 3 3 3M24 4l3-3 3 3-3 3M-34 3.3-90 4l56 .7M34 3.3 90 4l-56 .7"/>
</svg>`;
