/** Colours as `#rrggbb`. Every text colour has a contrast of 4.5 to 1 on its ground. */
export interface Palette {
  /** The table that the card lies on, and the card's own cover. */
  ground: string;
  /** Text on the ground. */
  onGround: string;
  /** Ornament and large text on the ground. */
  foil: string;
  paper: string;
  /** Text on paper. */
  ink: string;
  /** Headings, links and buttons on paper. */
  accent: string;
  /** Small labels on paper. */
  label: string;
}

export interface Theme {
  palette: Palette;
}
