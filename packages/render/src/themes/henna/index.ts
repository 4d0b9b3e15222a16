import { css } from '../../css.ts';
import type { Font } from '../fonts.ts';
import type { Theme } from '../theme.ts';
import { cardArt, divider, printedBorder } from './ornament.ts';

const face = { weight: 400, style: 'normal' } as const;
const namesFont: Font = {
  ...face,
  family: 'Berkshire Swash',
  source: 'berkshire-swash',
  subset: 'latin',
};

/** The Mehedi night: a mandala, vines and paisleys, in fine line on the green of the paste. */
export const henna: Theme = {
  palette: {
    ground: '#0c2415',
    onGround: '#f6f1d8',
    foil: '#ecd699',
    paper: '#f8f6e6',
    ink: '#22301e',
    accent: '#1d512d',
    label: '#8f4318',
  },
  fonts: [
    { ...face, family: 'Lora', source: 'lora', subset: 'latin' },
    namesFont,
    { ...face, family: 'Noto Serif Bengali', source: 'noto-serif-bengali', subset: 'bengali' },
  ],
  styles: css`
    :root {
      --text: "Noto Serif Bengali", Lora, Georgia, serif;
      --display: "Noto Serif Bengali", "Berkshire Swash", Georgia, serif;
    }
    body { font-size: 1.0625rem; font-weight: 400; line-height: 1.5; }
    .card { background: var(--cover) radial-gradient(ellipse at 50% 52%, #275a30, #153a21 80%); }
    .card > div { padding: 0 13%; }
    /* A wide face: at this size a name of twelve letters still fits its line. */
    .couple.short { font-size: min(3.1rem, 10vw); line-height: 1.2; }
    .couple.long { font-size: 1.8rem; line-height: 1.3; }
    .couple :lang(bn) { font-size: 1em; }
    .couple small { color: #b9d184; }
    .paper::before {
      content: "";
      position: absolute;
      top: 13px; right: 13px; bottom: 13px; left: 13px;
      border: 1px solid #b0683a;
      border-radius: 30px;
      outline: 2px dotted #b0683a;
      outline-offset: 3px;
      pointer-events: none;
    }
    button { border-radius: 22px 3px; }
  `,
  cardLook: { cover: '#1b4527', namesColour: 'foil', namesFont, artAbove: 60, artBelow: 42 },
  cardArt,
  divider,
  printedBorder,
  mailTrim: '❦ ✾ ❂ ✾ ❦',
};
