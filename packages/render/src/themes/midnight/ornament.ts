import { html } from '../../html.ts';
import { fromBottom, fromTop, layered, mirrored, turned } from '../drawing.ts';

export const IVORY = '#fbf7ec';
const GOLD = '#e6c987';
const BRASS = '#b8944a';
const NIGHT = '#0c1a45';

/** Two squares, one on the other, 10 units in radius. */
const STAR = 'M-7-7H7V7H-7ZM0-10 10 0 0 10-10 0Z';

/** Straps that cross at 45 degrees, and leave an eight-pointed star in each tile. */
const lattice = html`<pattern id="lattice" viewBox="-20 -20 40 40" width="40" height="40" patternUnits="userSpaceOnUse">
    ${turned(
      'strap',
      html`<path d="M0 20 4.1 10 20 16.6M20 0 10 4.1 16.6 20" stroke-width=".8"/>
      <path d="M0 0v20l4.1-10 10 4.1-4.1-10L20 0" fill="${GOLD}" stroke="none" opacity=".4"/>`,
      4,
    )}
  </pattern>
  <pattern id="frieze" viewBox="0 0 40 40" width="20" height="20" patternUnits="userSpaceOnUse">
    <path d="M0 0h40v40H0" fill="${NIGHT}" stroke="none"/>
    <use href="#star" transform="translate(20 20) scale(2)" fill="${GOLD}"/>
    <use href="#star" transform="translate(20 20) scale(1.7)" fill="${NIGHT}"/>
    <use href="#star" transform="translate(20 20) scale(.9)" fill="${IVORY}"/>
  </pattern>`;

/** The lattice shows at the card's top, and clears where the words are. */
const veil = html`<radialGradient id="clearing" gradientUnits="userSpaceOnUse" cx="200" cy="440" r="480">
    <stop offset=".52"/><stop offset="1" stop-color="#bbb"/>
  </radialGradient>
  <mask id="veil"><path d="M0 0h400v460H0" fill="url(#clearing)" stroke="none"/></mask>`;

const glow = html`<radialGradient id="glow">
  <stop stop-color="#ffdf94" stop-opacity=".45"/><stop offset="1" stop-color="#ffdf94" stop-opacity="0"/>
</radialGradient>`;

/** Hangs by its ring from the origin. */
const lantern = html`<g id="lantern">
  <circle cy="38" r="42" fill="url(#glow)" stroke="none"/>
  <path d="M0-3v-300" stroke-dasharray="4 2.5"/>
  <circle r="2.6"/>
  <path d="M0 3c1 7 11 6 11 16h-22C-11 9-1 10 0 3M-11 56h22L3 63 0 71-3 63Z" fill="${GOLD}"/>
  <path d="M-12 22h24l4 8-5 23h-22l-5-23Z" fill="#fff3cf"/>
  <path d="M-5 53-6 33q0-5 6-8 6 3 6 8L5 53M-9 53l-4-21 3-6 2 5M9 53l4-21-3-6-2 5M-6 15h0M0 15h0M6 15h0M0 10h0" stroke="#7a5c1e"/>
  <path d="M0 48c-5-2-2-7 0-11 2 4 5 9 0 11" fill="#e09a2b" stroke="none"/>
</g>`;

const CRESCENT = 'M14-60A62 62 0 1 0 58 21 47 47 0 1 1 14-60Z';

const moon = html`<g transform="translate(200 148)">
  <circle r="105" fill="url(#glow)" stroke="none" opacity=".55"/>
  <circle r="72" stroke-width="1.6" stroke-dasharray="0 5.95"/>
  <path d="${CRESCENT}" fill="${GOLD}"/>
  <path d="${CRESCENT}" fill="url(#filigree)"/>
  <g transform="translate(22 -12)">
    ${turned('ray', html`<path d="M0-21 4.3-10.4 0 0-4.3-10.4Z"/><path d="M0-21 4.3-10.4 0 0" fill="${IVORY}" stroke="none"/>`, 8)}
  </g>
</g>`;

const filigree = html`<pattern id="filigree" viewBox="-20 -20 40 40" width="22" height="22" patternUnits="userSpaceOnUse">
  <path d="M0 20 4 10l16 7M20 0 10 4l7 16M0 20-4 10l-16 7M-20 0l10 4-7 16M0-20 4-10l16-7M20 0 10-4l7-16M0-20-4-10l-16-7M-20 0l10-4-7-16" stroke="${NIGHT}" stroke-width="1.5"/>
</pattern>`;

const sky = fromTop(html`
  <defs>
    <path id="star" d="${STAR}" stroke="none"/>
    ${lattice}${filigree}${veil}${glow}${lantern}
  </defs>
  <path d="M0 0h400v460H0" fill="url(#lattice)" stroke="none" mask="url(#veil)"/>
  ${mirrored(
    'lanterns',
    html`<use href="#lantern" transform="translate(44 150) scale(1.08)"/>
      <use href="#lantern" transform="translate(94 68) scale(.86)"/>
      <path d="M140 20v30" stroke-width=".6"/>
      <path d="M140 48q1 8 7 9-6 1-7 9-1-8-7-9 6-1 7-9" fill="${IVORY}" stroke="none"/>
      <path d="M108 208h0M84 178h0M132 226h0M86 240h0M172 46h0" stroke="${IVORY}" stroke-width="1.7"/>`,
  )}${moon}
  <path d="M-1 0h402v20H-1Z" fill="url(#frieze)"/>
  <path d="M0 23.5h400" stroke-width=".6"/>`);

/** An onion dome and a pointed doorway, each standing on the origin. */
const masonry = html`<g id="dome">
    <path d="M-27 0C-46-30-14-42 0-58 14-42 46-30 27 0ZM-30 0h60v8h-60" fill="${IVORY}" stroke="none"/>
    <path d="M0-57C-12-40-30-26-17 0M0-57C12-40 30-26 17 0M0-57C-4-40-11-26-6 0M0-57C4-40 11-26 6 0M-27 0h54M-29 4h58" stroke="${BRASS}" stroke-width=".7"/>
    <path d="M0-58v-14"/><path d="M0-61h0M0-66h0" stroke-width="3.4"/>
  </g>
  <path id="door" d="M-7 0v-17q0-6 7-10 7 4 7 10V0Z"/>`;

const palace = fromBottom(
  180,
  html`<defs>${masonry}</defs>
    ${mirrored(
      'wing',
      html`<path d="M-2 134h70l3-74h10l3 74h26v-26h54V88h37v94H-2M66 60h20v3H66M65 96h22v3H65M70 46h12v14H70" fill="${IVORY}" stroke="none"/>
        <use href="#dome" transform="translate(76 45) scale(.25)"/>
        <use href="#dome" transform="translate(134 105) scale(.52)"/>
        <use href="#dome" transform="translate(30 131) scale(.46)"/>
        <path d="M110 113h54v41M110 134v20M68 134v20M84 134v20M0 138h68M84 138h26M70 101h12M71 65h10M201 94h-31v60" stroke="${BRASS}" stroke-width=".7"/>
        <g fill="#1d3573" stroke="${BRASS}">
          <use href="#door" x="125" y="150"/><use href="#door" x="149" y="150"/>
          <use href="#door" transform="translate(76 58) scale(.36)"/>
          <path d="M14 148h0M30 148h0M46 148h0M97 148h0" stroke-width="4"/>
        </g>`,
    )}
    <use href="#dome" transform="translate(200 81)"/>
    <path d="M178 158v-32c0-14 14-16 22-26 8 10 22 12 22 26v32Z" fill="${NIGHT}" stroke="${BRASS}"/>
    <use href="#lantern" transform="translate(200 113) scale(.5)" clip-path="url(#short)"/>
    <clipPath id="short"><path d="M-42-24h84V90h-84"/></clipPath>
    <path d="M-1 0h402v20H-1Z" transform="translate(0 158)" fill="url(#frieze)" stroke="${BRASS}"/>`,
);

export const cardArt = layered(GOLD, sky, palace);

export const divider = html`<svg class="divider" viewBox="-90 -12 180 24" aria-hidden="true" fill="${BRASS}">
  <path d="${STAR}" fill="#172c66"/>
  <path d="M0-5 1.5-1.5 5 0 1.5 1.5 0 5-1.5 1.5-5 0-1.5-1.5" fill="${GOLD}"/>
  <path d="M16 0l4-4 4 4-4 4M-16 0l-4-4-4 4 4 4M29-.7 90 0 29 .7M-29-.7-90 0l61 .7"/>
</svg>`;
