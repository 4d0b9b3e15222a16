import { css } from '../../css.ts';
import type { Font } from '../fonts.ts';
import type { Theme } from '../theme.ts';
import { cardArt, divider, printedBorder } from './ornament.ts';

const face = { weight: 400, style: 'normal' } as const;
const namesFont: Font = { ...face, family: 'Oleo Script', source: 'oleo-script', subset: 'latin' };

/** Gaye Holud by daylight: turmeric, a doorway hung with marigolds, and a kula between lamps. */
export const marigold: Theme = {
  palette: {
    ground: '#f9bc2c',
    onGround: '#47200a',
    foil: '#8f1d0c',
    paper: '#fffaea',
    ink: '#43240f',
    accent: '#a82c0c',
    label: '#426018',
  },
  fonts: [
    { ...face, family: 'Alegreya', source: 'alegreya', subset: 'latin', weight: 500 },
    namesFont,
    { ...face, family: 'Noto Sans Bengali', source: 'noto-sans-bengali', subset: 'bengali' },
    { ...face, family: 'Galada', source: 'galada', subset: 'bengali' },
  ],
  styles: css`
    :root {
      --text: "Noto Sans Bengali", Alegreya, Georgia, serif;
      --display: Galada, "Oleo Script", Georgia, serif;
    }
    body { font-size: 1.1875rem; font-weight: 500; }
    body:lang(bn) { font-size: 1.0625rem; }
    .card { background: var(--cover) radial-gradient(ellipse at 50% 48%, #fffae0 20%, #ffdf7a 85%); }
    .card > div { padding: 0 13%; }
    /* A wide face: at this size a name of twelve letters still fits its line. */
    .couple.short { font-size: min(3.4rem, 11vw); }
    .couple :lang(bn) { font-size: 1em; }
    .couple small { color: var(--label); }
    .card, .paper { box-shadow: 0 14px 36px #8a3c0055; }
    .paper::before, .paper::after {
      content: "";
      position: absolute;
      top: 0; right: 0; left: 0;
      height: 12px;
      background: radial-gradient(circle at 50% 0, #ffd23c 4px, #ee7410 4.5px 8.5px, #ee741000 9px) 50% / 18px 12px;
    }
    .paper::after { top: auto; bottom: 0; transform: scaleY(-1); }
    button { border-radius: 26px; }
    .primary { box-shadow: inset 0 0 0 3px var(--accent), inset 0 0 0 4px var(--ground); }
  `,
  cardLook: { cover: '#ffe9a0', namesColour: 'accent', namesFont, artAbove: 47, artBelow: 53 },
  cardArt,
  divider,
  printedBorder,
  mailTrim: '✿ ❁ ✿ ❁ ✿',
};
