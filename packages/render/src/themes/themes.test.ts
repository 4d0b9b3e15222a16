import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { describe, expect, test } from 'vitest';
import { THEMES } from './index.ts';

extend([a11y]);

describe.each(Object.entries(THEMES))('%s', (_, { palette, cardArt, divider }) => {
  test.each([
    ['onGround', 'ground'],
    ['foil', 'ground'],
    ['ink', 'paper'],
    ['accent', 'paper'],
    ['label', 'paper'],
  ])('text in %s on %s meets WCAG AA', (text, ground) => {
    expect(colord(palette[text]).contrast(palette[ground])).toBeGreaterThanOrEqual(4.5);
  });

  test('its ornament names each shape once, and uses none that it lacks', () => {
    const ids = cardArt.markup.match(/(?<= id=")[^"]+/g);
    const used = cardArt.markup.match(/(?<=href="#|url\(#)[^")]+/g);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining(used));
    expect(divider.markup).not.toContain(' id=');
  });
});
