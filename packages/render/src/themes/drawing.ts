// What the themes' ornaments share. A card is 400 units wide.
import { type Html, html } from '../html.ts';

/** Repeats a wedge evenly around the origin, by doubling it. `id` must be unique on the page. */
export function turned(id: string, wedge: Html, times: 2 | 4 | 8 | 16 | 32 = 16): Html {
  let shape = wedge;
  for (let step = 0; 2 ** step < times; step++) {
    const degrees = (360 / times) * 2 ** step;
    shape = html`<g id="${id}${step}">${shape}</g><use href="#${id}${step}" transform="rotate(${degrees})"/>`;
  }
  return shape;
}

/** Draws a shape, and its reflection in the card's middle line. */
export function mirrored(id: string, half: Html): Html {
  return html`<g id="${id}">${half}</g><use href="#${id}" transform="matrix(-1 0 0 1 400 0)"/>`;
}

/** Hangs from the card's top. It is taller than any card, which shows as much as it needs. */
export function fromTop(drawing: Html): Html {
  return html`<svg viewBox="0 0 400 8000" preserveAspectRatio="xMidYMin slice">${drawing}</svg>`;
}

/** Stands on the card's bottom edge. */
export function fromBottom(height: number, drawing: Html): Html {
  return html`<svg viewBox="0 0 400 ${height}" preserveAspectRatio="xMidYMax meet">${drawing}</svg>`;
}

/** Stacks drawings behind the card's words. Their shapes start unfilled, outlined in `stroke`. */
export function layered(stroke: string, ...layers: Html[]): Html {
  return html`<span class="art" aria-hidden="true"
    style="fill:none;stroke:${stroke};stroke-linecap:round;stroke-linejoin:round">${layers}</span>`;
}
