import { type Html, html } from '../../html.ts';
import { fromBottom, fromTop, layered, mirrored } from '../drawing.ts';
import { buti, flower, paar } from './motifs.ts';
import { ROSE, SAGE, ZARI } from './weave.ts';

const borders = html`<pattern id="border" viewBox="-10 -1 20 28" width="40" height="56" patternUnits="userSpaceOnUse">${paar}</pattern>
  <pattern id="selvedge" width="20" height="12" patternUnits="userSpaceOnUse">
    <path d="M7 1h3M7 3h5M7 5h7M7 7h5M7 9h3" stroke="#e3b3b8" stroke-width="1.5" stroke-linecap="butt"/>
    <path d="M4 0v12" stroke="${ZARI}"/>
  </pattern>`;

const cloth = fromTop(html`
  <defs>${borders}${flower}${buti}</defs>
  ${mirrored(
    'side',
    html`<path d="M0 48h20v8000H0" fill="url(#selvedge)" stroke="none"/>
      <use href="#buti" transform="translate(104 124) scale(2.2)"/>
      <g opacity=".55">
        <use href="#buti" transform="translate(60 82) scale(1.7)"/>
        <use href="#buti" transform="translate(140 76) scale(1.4)"/>
        <use href="#buti" transform="translate(52 170) scale(1.7)"/>
      </g>`,
  )}
  <path d="M0 0h400v56H0" transform="translate(0 6)" fill="url(#border)" stroke="none"/>
  <g transform="translate(200 138) scale(2.9)">
    <use href="#flower" y="-22"/><use href="#flower" y="-22" transform="scale(1 -1)"/>
  </g>`);

const fan = (scale: number, ...angles: number[]): Html[] =>
  angles.map((angle) => html`<use href="#petal" transform="rotate(${angle}) scale(${scale})"/>`);

/** A shapla that opens from the origin, and a pad that floats on it. */
const plants = html`<linearGradient id="blush" x2="0" y2="1">
    <stop stop-color="#e596aa"/><stop offset=".75" stop-color="#fff7f2"/>
  </linearGradient>
  <path id="petal" d="M0 0C-12-12-10-32 0-48 10-32 12-12 0 0Zm0-8v-20" stroke-width=".6"/>
  <g id="lily" fill="url(#blush)" stroke="${ROSE}">
    <g fill="#b5cbb9" stroke="${SAGE}">${fan(0.9, -98, 98)}</g>
    ${fan(1, -15, 15, -45, 45, -76, 76)}${fan(0.92, 0, -30, 30)}
    <path d="M0-12v-20M-2-12l-4-19M2-12l4-19M-4-12l-8-16M4-12l8-16" stroke="#dba63c" stroke-width="2"/>
    ${fan(0.76, -62, 62)}${fan(0.58, -32, 32, 0)}
  </g>
  <g id="bud" fill="url(#blush)" stroke="${ROSE}">
    ${fan(0.7, 0)}<g fill="#b5cbb9" stroke="${SAGE}">${fan(0.5, -14, 14)}</g>
  </g>
  <g id="pad" stroke-width=".6">
    <path d="M0 0 14 12C-14 16-42 10-42 0s26-13 42-13S42-9 42 0c0 5-7 9-17 11Z"/>
    <path d="M-34 0H34M-22-8 0 0l22-8M0-10V0l-22 8M0 0-3 10" stroke="#f6faf3"/>
  </g>`;

const pond = fromBottom(
  200,
  html`<defs>${plants}</defs>
    <path d="M30 146h60m130 4h70M150 128h70m10 0h14M120 156h70m140-2h40M176 138h26" stroke="#b7cdc6"/>
    <path d="M92 84c-6 20 4 40 0 60M46 64c10 30 0 50 12 76M322 96c4 16-4 30-2 46M358 76c-8 20 0 40-8 62M140 96q-12 20-10 44" stroke-width="1.6"/>
    <g fill="#cbdccb">
      <use href="#pad" transform="translate(140 138) scale(.8)"/>
      <use href="#pad" transform="translate(348 136) scale(.7)"/>
    </g>
    <g fill="#a3bfa9">
      <use href="#pad" x="70" y="141"/>
      <use href="#pad" transform="translate(290 144) scale(-.95 .95)"/>
    </g>
    <use href="#bud" transform="translate(46 64) rotate(-14)"/>
    <use href="#bud" transform="translate(358 76) rotate(14) scale(.9)"/>
    <use href="#bud" transform="translate(140 98) rotate(28) scale(.7)"/>
    <use href="#lily" transform="translate(92 90) rotate(6) scale(1.08)"/>
    <use href="#lily" transform="translate(320 108) rotate(-10) scale(.76)"/>
    <use href="#lily" transform="translate(232 146) scale(.6)"/>
    <path d="M0 162h400v38H0" fill="#fffcf7" stroke="none"/>
    <path d="M0 0h400v36H0" transform="translate(0 163)" fill="url(#border)" stroke="none"/>`,
);

export const cardArt = layered(SAGE, cloth, pond);

export const divider = html`<svg class="divider" viewBox="-45 -6 90 12" aria-hidden="true" stroke-width=".78">
  <path d="M-.5-4h1m-2 1h3m-4 1h5m-6 1h2m3 0h2m-8 1h2m5 0h2m-8 1h2m3 0h2m-6 1h5m-4 1h3m-2 1h1" stroke="${ROSE}"/>
  <path d="M7-2h2M8-1h2M9 0h2M8 1h2M7 2h2M-9-2h2m-3 1h2m-3 1h2m-1 1h2m-1 1h2" stroke="${SAGE}"/>
  <path d="M14 0h31M-14 0h-31M-.5 0h1" stroke="${ZARI}" stroke-dasharray="1"/>
</svg>`;
