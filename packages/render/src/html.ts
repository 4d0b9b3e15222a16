/** Markup that is safe to send. Only `html` and `trusted` make it. */
class Html {
  constructor(readonly markup: string) {}
}

export type { Html };

/** What a template may hold. Text is escaped; `null`, `undefined` and `false` leave nothing. */
export type Content = Html | string | number | null | undefined | false | readonly Content[];

const SPECIAL = /[&<>"']/g;
const withoutIndents = new WeakMap<TemplateStringsArray, string[]>();

/**
 * A template whose values are escaped for text and for quoted attributes. A line break in the
 * template, with the indent after it, is dropped beside a tag and is one space elsewhere.
 */
export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  let parts = withoutIndents.get(template);
  if (!parts) {
    parts = template.map((part) =>
      part.replace(/(?<=>)\n\s*|\n\s*(?=<)/g, '').replace(/\n\s*/g, ' '),
    );
    withoutIndents.set(template, parts);
  }
  let markup = parts[0] ?? '';
  for (let i = 0; i < values.length; i++) markup += toMarkup(values[i]) + parts[i + 1];
  return new Html(markup);
}

/** For the project's own CSS and SVG, and a sanitised card. Never for what a person typed. */
export function trusted(markup: string): Html {
  return new Html(markup);
}

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === null || content === undefined || content === false) return '';
  if (typeof content === 'object') {
    // Joining would copy each level of a nested list again.
    let markup = '';
    for (const part of content) markup += toMarkup(part);
    return markup;
  }
  return String(content).replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`);
}
