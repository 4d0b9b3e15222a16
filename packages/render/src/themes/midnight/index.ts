import { css } from '../../css.ts';
import type { Font } from '../fonts.ts';
import type { Theme } from '../theme.ts';
import { cardArt, divider, IVORY } from './ornament.ts';

const namesFont: Font = {
  family: 'Cinzel',
  source: 'cinzel-decorative',
  subset: 'latin',
  weight: 400,
  style: 'normal',
};

/** The Walima's night: a crescent and lanterns in a star lattice, above an ivory palace. */
export const midnight: Theme = {
  palette: {
    ground: '#070f28',
    onGround: '#f8f2e2',
    foil: '#e6c987',
    paper: IVORY,
    ink: '#1d2440',
    accent: '#172c66',
    label: '#7a5c1e',
  },
  fonts: [
    { family: 'EB Garamond', source: 'eb-garamond', subset: 'latin', weight: 500, style: 'normal' },
    namesFont,
    { family: 'Mina', source: 'mina', subset: 'bengali', weight: 400, style: 'normal' },
  ],
  styles: css`
    :root {
      --text: Mina, "EB Garamond", Garamond, "Times New Roman", serif;
      --display: Mina, Cinzel, Georgia, serif;
    }
    body { font-weight: 500; }
    .card { background: linear-gradient(var(--cover), #12265c 55%, #2c4a8c); }
    .card > div { padding: 0 5%; }
    .couple.short { font-size: 2.5rem; line-height: 1.25; }
    .couple.long { font-size: 1.6rem; line-height: 1.3; }
    .couple :lang(bn) { font-size: 1.1em; }
    .couple small { color: var(--onGround); }
    .couple :lang(en) { -webkit-text-stroke: .4px; }
    .paper { outline: 1px solid #b8944a; outline-offset: -11px; }
    .paper .question:lang(en), .hosts > :first-child:lang(en), .insert h2:lang(en) { font-size: 1.45rem; }
    @media (max-width: 370px) {
      .couple.short { font-size: 2rem; }
      .couple.long { font-size: 1.3rem; }
    }
  `,
  cardLook: { cover: '#0c1a45', namesColour: 'foil', namesFont, artAbove: 64, artBelow: 48 },
  cardArt,
  divider,
  mailTrim: '✧ ✦ ☾ ✦ ✧',
};
