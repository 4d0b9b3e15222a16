/** The same object for every guest of an event, so work done on it can be kept. */
export interface SharedPart {
  readonly markup: string;
}

/** A page's markup, in order. A string is one reader's own. */
export type Page = readonly (SharedPart | string)[];

export function markupOf(page: Page): string {
  return page.map((part) => (typeof part === 'string' ? part : part.markup)).join('');
}
