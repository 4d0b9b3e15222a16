import { css } from '../../css.ts';
import type { Font } from '../fonts.ts';
import type { Theme } from '../theme.ts';
import { cardArt, divider } from './ornament.ts';

const namesFont: Font = {
  family: 'Italianno',
  source: 'italianno',
  subset: 'latin',
  weight: 400,
  style: 'normal',
};

/** A quiet length of ivory muslin on blush: woven borders, and water lilies at its hem. */
export const jamdani: Theme = {
  palette: {
    ground: '#f3e1dc',
    onGround: '#463639',
    foil: '#94405a',
    paper: '#fffcf7',
    ink: '#463639',
    accent: '#94405a',
    label: '#4a6b5d',
  },
  fonts: [
    { family: 'Tenor Sans', source: 'tenor-sans', subset: 'latin', weight: 400, style: 'normal' },
    namesFont,
    {
      family: 'Anek Bangla',
      source: 'anek-bangla',
      subset: 'bengali',
      weight: 400,
      style: 'normal',
    },
  ],
  styles: css`
    :root {
      --text: "Anek Bangla", "Tenor Sans", Optima, Candara, sans-serif;
      --display: "Anek Bangla", Italianno, Georgia, serif;
    }
    body { font-weight: 400; }
    body:lang(en) { font-size: 1.0625rem; line-height: 1.55; }
    .card, .paper { box-shadow: 0 10px 30px #94405a26; }
    .card { margin-bottom: 14px; background: linear-gradient(var(--cover) 60%, #f0f4ec); }
    .card > div { padding: 0 9%; }
    .couple.short { font-size: 4.8rem; line-height: .95; }
    .couple.long { font-size: 2.7rem; line-height: 1; }
    .couple :lang(bn) { font-size: .62em; line-height: 1.45; }
    .couple small { color: var(--label); }
    .couple small:lang(en) { font-size: 2.2rem; }
    .programme h3 :lang(en) { font-size: 1.4em; line-height: .9; }
    .paper { outline: 2px dotted #d9a5ab; outline-offset: -12px; }
    .insert h2:lang(en) { font-size: 3rem; line-height: 1; }
    .primary { box-shadow: none; }
    @media (max-width: 370px) {
      .couple.short { font-size: 3.9rem; }
      .couple.long { font-size: 2.3rem; }
    }
  `,
  cardLook: { cover: '#fffcf7', namesColour: 'foil', namesFont, artAbove: 56, artBelow: 50 },
  cardArt,
  divider,
  mailTrim: '◇ ◈ ❖ ◈ ◇',
};
