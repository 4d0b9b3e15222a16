import { Invalid } from './fields.ts';
import { LIMITS } from './limits.ts';

export const NAME_PLACEHOLDER = '{guest_name}';
export const LINK_PLACEHOLDER = '{invitation_link}';

export interface PlaceholderValues {
  name: string;
  link: string;
}

const PLACEHOLDER = /\{guest_name\}|\{invitation_link\}/g;
// Doubled and unpaired braces too: `{{guest_name}}` and `{guest_name` would reach every guest.
const BRACED = /\{+[^{}]*\}+|\{\w*|\w{0,20}\}/g;
const LINK_RUNS_ON = /\{invitation_link\}[\p{L}\p{N}{]/u;
const MOST_NAMED = 5;
const LONGEST_NAMED = 40;

/** What is wrong with the braces in a text, if anything. */
export function findPlaceholderFault(text: string): Invalid | undefined {
  const braced = text.match(BRACED) ?? [];
  const unknown = [...new Set(braced)].filter(
    (found) => found !== NAME_PLACEHOLDER && found !== LINK_PLACEHOLDER,
  );
  if (unknown.length > 0) {
    const names = unknown.slice(0, MOST_NAMED).map(shorten).join(', ');
    const verdict = unknown.length === 1 ? 'is not a placeholder' : 'are not placeholders';
    return new Invalid(
      `${names} ${verdict}. Braces are only for ${NAME_PLACEHOLDER} and ${LINK_PLACEHOLDER}.`,
    );
  }
  if (braced.length > LIMITS.placeholders) {
    return new Invalid(`Use at most ${LIMITS.placeholders} placeholders.`);
  }
  if (LINK_RUNS_ON.test(text)) {
    return new Invalid(
      `Put a space after ${LINK_PLACEHOLDER}, or what follows becomes part of the link.`,
    );
  }
  return undefined;
}

/** In one pass and through a function, so that a name is never read as a placeholder or a pattern. */
export function fillPlaceholders(text: string, { name, link }: PlaceholderValues): string {
  return text.replace(PLACEHOLDER, (found) => (found === NAME_PLACEHOLDER ? name : link));
}

/** Makes any text safe to stand in a message, which has no way to escape a brace. */
export function withoutBraces(text: string): string {
  return text.replaceAll('{', '(').replaceAll('}', ')');
}

function shorten(found: string): string {
  const characters = [...found];
  return characters.length > LONGEST_NAMED
    ? `${characters.slice(0, LONGEST_NAMED).join('')}…`
    : found;
}
