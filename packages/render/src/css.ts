import { type Html, trusted } from './html.ts';

/** The project's own style rules, without their layout and comments. Takes no typed text. */
export function css(template: TemplateStringsArray, ...values: string[]): Html {
  return trusted(
    String.raw(template, ...values)
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};]) ?|([:,]) /g, '$1$2')
      .trim(),
  );
}
