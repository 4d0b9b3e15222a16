import { INVITATION_TYPES, LOCALES, type Message, type Messages, type Pane } from '@dawat/domain';

/**
 * Edited panes, each kept under the text that it began from. Carried to the next part of an
 * audience, an edit is set aside if the standard text has changed since, as with a new venue.
 */
export type Edits = Record<string, Message>;

export function keyOfEdit(standard: Messages, { locale, type }: Pane): string {
  return JSON.stringify([locale, type, standard[locale]?.[type]]);
}

export function withEdits(standard: Messages, edits: Edits): Messages {
  const messages = { ...standard };
  for (const locale of LOCALES) {
    for (const type of INVITATION_TYPES) {
      const edited = edits[keyOfEdit(standard, { locale, type })];
      if (edited) messages[locale] = { ...messages[locale], [type]: edited };
    }
  }
  return messages;
}
