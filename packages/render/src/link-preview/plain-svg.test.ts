import { expect, test } from 'vitest';
import { html } from '../html.ts';
import { plainSvg } from './plain-svg.ts';

test('a pattern whose box starts off the origin has its tile moved instead', () => {
  const art = html`<span><pattern id="a" viewBox="-10 -1 20 28"><path/></pattern></span>`;
  expect(plainSvg(art).markup).toBe(
    '<g><pattern id="a" viewBox="0 0 20 28"><g transform="translate(10 1)"><path/></g></pattern></g>',
  );
});
