import type { Theme } from '../theme.ts';

/** The wedding's deep red and gold. */
export const crimson: Theme = {
  palette: {
    ground: '#5c0b1a',
    onGround: '#fbefd9',
    foil: '#e2bd72',
    paper: '#fdf8ee',
    ink: '#38211f',
    accent: '#7d1226',
    label: '#80591a',
  },
};
