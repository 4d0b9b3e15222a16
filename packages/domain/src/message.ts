import { checkFields, Invalid } from './fields.ts';
import { LIMITS } from './limits.ts';
import {
  fillPlaceholders,
  findPlaceholderFault,
  LINK_PLACEHOLDER,
  type PlaceholderValues,
} from './placeholders.ts';
import type { FieldError } from './refusal.ts';
import { line, paragraph } from './text.ts';
import {
  type ByLocaleAndType,
  INVITATION_TYPES,
  type InvitationType,
  LOCALES,
  type Locale,
} from './vocabulary.ts';

export interface Message {
  subject: string;
  body: string;
}

/** The wording of a batch, one message for each pane of the composer. */
export type Messages = ByLocaleAndType<Message>;

export interface Pane {
  locale: Locale;
  type: InvitationType;
}

export const PANES: Pane[] = LOCALES.flatMap((locale) =>
  INVITATION_TYPES.map((type) => ({ locale, type })),
);

/** `path` is where the message stands in the request, and starts the name of each bad field. */
export function checkMessage(
  { subject, body }: Message,
  path: string,
): { values: Message; errors: FieldError[] } {
  const { values, errors } = checkFields(
    { subject, body },
    { subject: readSubject, body: readBody },
  );
  return { values, errors: errors.map((error) => ({ ...error, field: `${path}.${error.field}` })) };
}

/** Checks every pane that is there. Which ones must be there depends on the recipients. */
export function checkMessages(typed: Messages): { values: Messages; errors: FieldError[] } {
  const values: Messages = {};
  const errors: FieldError[] = [];
  for (const { locale, type } of PANES) {
    const message = typed[locale]?.[type];
    if (!message) continue;
    const check = checkMessage(message, `messages.${locale}.${type}`);
    values[locale] = { ...values[locale], [type]: check.values };
    errors.push(...check.errors);
  }
  return { values, errors };
}

export function fillMessage({ subject, body }: Message, values: PlaceholderValues): Message {
  return { subject: fillPlaceholders(subject, values), body: fillPlaceholders(body, values) };
}

function readSubject(typed: string): string | Invalid {
  const subject = line(LIMITS.subject)(typed);
  return subject instanceof Invalid ? subject : (findPlaceholderFault(subject) ?? subject);
}

function readBody(typed: string): string | Invalid {
  const body = paragraph(LIMITS.body)(typed);
  if (body instanceof Invalid) return body;
  const fault = findPlaceholderFault(body);
  if (fault) return fault;
  return body.includes(LINK_PLACEHOLDER)
    ? body
    : new Invalid(`Add ${LINK_PLACEHOLDER}: without it, a guest cannot answer.`);
}
