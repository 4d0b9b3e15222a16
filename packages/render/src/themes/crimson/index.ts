import { css } from '../../css.ts';
import type { Font } from '../fonts.ts';
import type { Theme } from '../theme.ts';
import { cardArt, divider } from './ornament.ts';

const namesFont: Font = {
  family: 'Great Vibes',
  source: 'great-vibes',
  subset: 'latin',
  weight: 400,
  style: 'normal',
};

/** The wedding's deep red and gold: a Mughal arch in foil, and an ivory leaf. */
export const crimson: Theme = {
  palette: {
    ground: '#3d0711',
    onGround: '#fbefd9',
    foil: '#e2bd72',
    paper: '#fdf8ee',
    ink: '#38211f',
    accent: '#7d1226',
    label: '#80591a',
  },
  fonts: [
    {
      family: 'Cormorant',
      source: 'cormorant-garamond',
      subset: 'latin',
      weight: 600,
      style: 'normal',
    },
    namesFont,
    {
      family: 'Tiro Bangla',
      source: 'tiro-bangla',
      subset: 'bengali',
      weight: 400,
      style: 'normal',
    },
  ],
  styles: css`
    :root {
      --text: "Tiro Bangla", Cormorant, Garamond, "Times New Roman", serif;
      --display: "Tiro Bangla", "Great Vibes", Georgia, serif;
    }
    .card { background: var(--cover) radial-gradient(ellipse at 50% 48%, #8e162c, #5f0b1b 78%); }
    .card > div { padding: 0 14%; }
    .paper::before {
      content: "";
      position: absolute;
      top: 10px; right: 10px; bottom: 10px; left: 10px;
      border: 3px double #c9a45c;
      pointer-events: none;
    }
  `,
  cardLook: { cover: '#6d0e20', namesColour: 'foil', namesFont, artAbove: 61, artBelow: 33 },
  cardArt,
  divider,
  mailTrim: '✦ ❖ ❁ ❖ ✦',
};
