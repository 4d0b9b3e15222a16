import fc from 'fast-check';
import { expect, test } from 'vitest';
import { html } from './html.ts';

test('any text comes back whole, and can close neither a tag nor an attribute', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      const { markup } = html`${text}`;
      expect(markup).not.toMatch(/[<>"']/);
      expect(markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(text);
    }),
    { seed: 1 },
  );
});

test('templates nest, lists join, and only absent values vanish', () => {
  const { markup } = html`<p
    class="a">
    ${[html`<br>`, '<', 0, null, undefined, false]}
  </p>`;
  expect(markup).toBe('<p class="a"><br>&#60;0</p>');
});
