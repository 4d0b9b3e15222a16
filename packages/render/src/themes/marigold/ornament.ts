// The card is 400 units wide. A dashed stroke with round caps draws a row of petals or dots.
import { type Html, html } from '../../html.ts';
import { fromBottom, fromTop, layered, mirrored, turned } from '../drawing.ts';

const RED = '#a82c0c';
const ORANGE = '#ee7410';
const YELLOW = '#ffc61f';
const GREEN = '#3f7423';
const RICE = '#fff8e3';

/** Rings of ruffled petals, each on its own shadow. */
function bloom(petal: string, shadow: string): Html {
  const rings = [7, 4.2, 1.4].map(
    (radius) =>
      html`<circle r="${radius}" stroke="${shadow}" stroke-width="4.6"/><circle r="${radius}" stroke-width="3.3"/>`,
  );
  return html`<g fill="${shadow}" stroke="${petal}" stroke-dasharray="0 2.93">${rings}</g>`;
}

const orange = bloom('#ff9420', '#cc4506');
const yellow = bloom('#ffd42e', '#d98204');

// As markers, the flowers thread themselves on every corner of a path.
const flowers = html`<marker id="o" overflow="visible"><g id="orange">${orange}</g></marker>
  <marker id="y" overflow="visible"><g id="yellow">${yellow}</g></marker>
  <pattern id="strand" width="400" height="84" y="14" patternUnits="userSpaceOnUse">
    <path d="M17-14V0v14 14 14" marker-mid="url(#o)"/>
    <path d="M17 28v14 14 14 14" marker-mid="url(#y)"/>
    <use href="#orange" x="17" y="84"/>
  </pattern>`;

/** A mango leaf, hanging from the origin. */
const leaf = html`<g id="leaf">
  <path d="M0 0C-11 10-7 27 0 42 7 27 11 10 0 0" fill="${GREEN}"/>
  <path d="M0 0V42C7 27 11 10 0 0" fill="#62962f"/>
  <path d="M0 2v33M-4 14l4-4 4 4M-4 21l4-4 4 4M-3 27l3-3 3 3" stroke="#cfe08a" stroke-width=".5"/>
</g>
<g id="sprig">
  <use href="#leaf" transform="rotate(32) scale(.55)"/><use href="#leaf" transform="rotate(-32) scale(.55)"/>
  <use href="#leaf" transform="scale(.7)"/><use href="#orange"/>
</g>`;

/** A string of flowers that ends in leaves. */
function tassel(x: number, flowerCount: number): Html {
  return html`<use href="#sprig" x="${x}" y="${28 + 14 * flowerCount}"/>
    <path d="M${x} 14v${'14 '.repeat(flowerCount)}14" marker-mid="url(#y)"/>`;
}

/** An alpona in rice paste, 50 units in radius. */
const alpona = html`<g id="alpona" stroke="${RICE}">
  <circle r="50" fill="${RED}" stroke="${RED}" stroke-width="12" stroke-dasharray="0 9.817"/>
  ${turned(
    'petal',
    html`<path d="M-6.5-33Q-9-42 0-48 9-42 6.5-33M0-10Q-8-20 0-27 8-20 0-10"/>
      <path d="M0-35q-4-3 0-8 4 5 0 8M0-15q-3-5 0-8 3 3 0 8" fill="${RICE}" stroke="none"/>
      <path d="M9.3-47h0" stroke-width="3"/>`,
  )}
  <circle r="33"/><circle r="30" stroke-width="2" stroke-dasharray="0 3.927"/><circle r="7" fill="${YELLOW}"/>
</g>`;

const hem = html`<pattern id="hem" width="20" height="22" patternUnits="userSpaceOnUse">
  <path d="M-1 0h22v22H-1" fill="${RED}"/>
  <path d="M0 3h20M0 19h20M0 19Q1 10 10 6q9 4 10 13" stroke="${RICE}" stroke-width=".8"/>
  <path d="M10 17q-5-3 0-8 5 5 0 8" fill="${RICE}"/>
  <path d="M0 8h0M20 8h0" stroke="${YELLOW}" stroke-width="3"/>
</pattern>`;

const doorway = fromTop(html`<defs>${flowers}${leaf}${alpona}${hem}</defs>
  <use href="#alpona" transform="translate(200 26) scale(1.25)"/>
  ${mirrored(
    'half',
    html`${[38, 56, 74, 92, 110].map((x) => html`<use href="#leaf" x="${x}" y="18"/>`)}
    ${tassel(47, 9)}${tassel(79, 6)}
    <path d="M0 14h34v8000H0" fill="url(#strand)"/>
    <path d="M17 14l3 16 6 13 8 11 11 9 13 6 14 2 14-2 13-6 11-9 8-11 6-13 0-9" marker-mid="url(#o)"/>
    <path d="M120 14l1 16 2 14 4 14 7 12 8 12 11 9 12 8 13 4 14 3 9 0" marker-mid="url(#o)"/>`,
  )}
  <use href="#sprig" x="200" y="134"/><use href="#yellow" x="200" y="121"/><use href="#yellow" x="200" y="107"/>
  <path d="M0 0h400v22H0" fill="url(#hem)"/>`);

/** A clay lamp, standing on the origin. */
const lamp = html`<g id="lamp">
  <circle cy="-29" r="15" fill="#fff" opacity=".55"/>
  <path d="M0-17c-11-6-3-16 0-26 3 10 11 20 0 26" fill="${ORANGE}"/>
  <path d="M0-17c-5-4-2-9 0-14 2 5 5 10 0 14" fill="#ffe66b"/>
  <path d="M-21-18q21 5 42 0C19-8 12-4 7-3l3 3h-20l3-3c-5-1-12-5-14-15" fill="${RED}"/>
  <path d="M-14-12q14 6 28 0" stroke="${RICE}" stroke-width="2" stroke-dasharray="0 4.1"/>
</g>`;

/** The painted bamboo tray that carries the turmeric, standing on the origin. */
const kula = html`<pattern id="weave" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <path d="M0 0h8v8H0" fill="#f7cb62"/>
    <path d="M0 1h4M0 3h4M5 0v4M7 0v4M1 4v4M3 4v4M4 5h4M4 7h4" stroke="#d18f26" stroke-width=".7"/>
  </pattern>
  ${[105, 125, 145, 168, 192, 215, 235, 255].map(
    (degrees) =>
      html`<use href="#leaf" transform="translate(0 -66) rotate(${degrees}) translate(0 36)"/>`,
  )}
  <g fill="url(#weave)" stroke="${RED}" stroke-width="9"><path id="kula" d="M-54 0l9-68c6-58 84-58 90 0L54 0"/></g>
  <use href="#kula" stroke="${RICE}" stroke-width="3" stroke-dasharray="0 6.5"/>
  <use href="#alpona" transform="translate(0 -67) scale(.56)"/>
  <path d="M-19-17Q-8-24 0-35 8-24 19-17" fill="#ff9f0a" stroke="${RED}" stroke-width=".7"/>
  <path d="M-25-18h50Q21-2 8 0H-8Q-21-2-25-18" fill="${GREEN}"/>
  <path d="M-17-12h35" stroke="${RICE}" stroke-width="2" stroke-dasharray="0 4.25"/>`;

const floor = fromBottom(
  190,
  html`<defs>${lamp}</defs>
  <g transform="translate(200 168)">${kula}</g>
  ${mirrored(
    'side',
    html`<use href="#alpona" transform="translate(4 164) scale(1.05)"/>
    <use href="#lamp" x="90" y="168"/>
    <use href="#yellow" x="143" y="149"/><use href="#orange" x="134" y="162"/><use href="#orange" x="152" y="162"/>`,
  )}
  <path d="M0 0h400v22H0" transform="translate(0 168)" fill="url(#hem)"/>`,
);

export const cardArt = layered('none', doorway, floor);

export const divider = html`<svg class="divider" viewBox="-90 -12 180 24" aria-hidden="true" stroke-linecap="round">
  <path d="M9 0q14-11 34 0Q23 11 9 0M-9 0q-14-11-34 0Q-23 11-9 0" fill="${GREEN}"/>
  <path d="M51 0h37M-51 0h-37" stroke="${ORANGE}" stroke-width="4" stroke-dasharray="0 9"/>
  ${orange}
</svg>`;

const petals = (
  width: number,
): Html => html`<path d="M1.5 0H${width + 18}" stroke="#ee7410" stroke-width="17.5"/>
  <path d="M1.5 0H${width + 18}" stroke="#ffd23c" stroke-width="8.5"/>`;

export const printedBorder = (
  width: number,
): Html => html`<g stroke-dasharray="0 18" stroke-linecap="round">
  ${petals(width)}<g transform="translate(0 684)">${petals(width)}</g></g>`;
