import { type Html, html } from '../../html.ts';

export const ROSE = '#b25a72';
export const SAGE = '#6f9483';
export const ZARI = '#c9a25c';

const THREADS = { '#': ROSE, o: SAGE, '+': ZARI };

/**
 * Weaves a chart as a loom does, in rows of weft one unit apart, with a sign of `THREADS` for each
 * stitch. The chart is a motif's right half: its first column is the middle, and lies on x = 0.
 */
export function weave(id: string, chart: string): Html {
  const rows = chart.trim().split(/\s+/);
  const wefts = Object.entries(THREADS).map(([sign, colour]) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(new RegExp(`[${sign}]+`, 'g'))].map(
        (run) => `M${run.index} ${y}h${run[0].length}`,
      ),
    );
    return runs.length > 0 && html`<path d="${runs.join('')}" stroke="${colour}"/>`;
  });
  return html`<g id="${id}" stroke-width=".78" stroke-linecap="butt">
    <g id="${id}-half" transform="translate(-.5)">${wefts}</g>
    <use href="#${id}-half" transform="scale(-1 1)"/>
  </g>`;
}
