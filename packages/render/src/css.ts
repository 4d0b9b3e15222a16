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

/** Writes out each variable that a sheet sets, since a browser without them drops such a rule. */
export function withValues({ markup }: Html): Html {
  const settings = markup.matchAll(/[{;](--\w+):([^;}]+)/g);
  const values = new Map([...settings].map(([, name, value]) => [name, value]));
  return trusted(markup.replace(/var\((--\w+)\)/g, (use, name) => values.get(name) ?? use));
}
