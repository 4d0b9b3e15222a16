import { readEmail } from './email.ts';
import { checkFields, Invalid, isBlank, optional } from './fields.ts';
import { LIMITS } from './limits.ts';
import { readPhone } from './phone.ts';
import type { FieldError } from './refusal.ts';
import { cleanLine, line, paragraph } from './text.ts';
import type { Locale } from './vocabulary.ts';

export const SIDES = ['bride', 'groom', 'both'] as const;
export type Side = (typeof SIDES)[number];

/** What a household is at every event. */
export interface Details {
  name: string;
  email: string | null;
  phone: string | null;
  postal_address: string | null;
  preferred_locale: Locale;
  known_as: string | null;
  tags: string[];
  note: string | null;
}

export interface Member {
  name: string;
  is_child: boolean;
}

type Checked<Typed> = { values: Typed; errors: FieldError[] };

export function checkDetails<Typed extends Partial<Details>>(
  typed: Typed,
  phoneRegion: string,
): Checked<Typed> {
  return checkFields<Partial<Details & { owner_note: string | null }>>(typed, {
    name: line(LIMITS.name),
    email: optional(readEmail),
    phone: optional((phone) => readPhone(phone, phoneRegion)),
    postal_address: optional(paragraph(LIMITS.line)),
    known_as: optional(line(LIMITS.name)),
    tags: readTags,
    note: optional(paragraph(LIMITS.paragraph)),
    owner_note: optional(paragraph(LIMITS.paragraph)),
  }) as Checked<Typed>;
}

export function checkMembers<Typed extends { name: string; is_child?: boolean }>(
  typed: Typed[],
): Checked<(Typed & Member)[]> {
  const errors: FieldError[] = [];
  const values = typed.map((member, at) => {
    const name = line(LIMITS.name)(member.name);
    if (name instanceof Invalid)
      errors.push({ field: `members.${at}.name`, message: name.message });
    return {
      ...member,
      name: name instanceof Invalid ? member.name : name,
      is_child: member.is_child ?? false,
    };
  });
  return { values, errors };
}

const LABELS = {
  name: 'Other name',
  known_as: 'Also known as',
  phone: 'Other phone',
  email: 'Other e-mail',
  postal_address: 'Other postal address',
} as const;

/** A household's details with their gaps filled. Whatever else the other says goes in the note. */
export function absorbDetails(
  kept: Details,
  other: Partial<Details>,
  furtherNotes: (string | false)[] = [],
): Details {
  const conflicts = (Object.keys(LABELS) as (keyof typeof LABELS)[])
    .filter((field) => kept[field] && other[field] && kept[field] !== other[field])
    .map((field) => `${LABELS[field]}: ${other[field]}`);
  const tags = [...new Set([...kept.tags, ...(other.tags ?? [])])];
  const spareTags = tags.splice(LIMITS.tagsPerGuest);
  const added = [
    other.note,
    ...conflicts,
    spareTags.length > 0 && `Other tags: ${spareTags.join(', ')}`,
    ...furtherNotes,
  ].filter((text) => text && !`\n${kept.note}\n`.includes(`\n${text}\n`));
  return {
    name: kept.name,
    known_as: kept.known_as ?? other.known_as ?? null,
    phone: kept.phone ?? other.phone ?? null,
    email: kept.email ?? other.email ?? null,
    postal_address: kept.postal_address ?? other.postal_address ?? null,
    preferred_locale: kept.preferred_locale,
    tags,
    note: [kept.note, ...new Set(added)].filter(Boolean).join('\n') || null,
  };
}

export function readTags(typed: string[]): string[] | Invalid {
  const tags = [...new Set(typed.map(cleanLine).filter((tag) => !isBlank(tag)))];
  if (tags.length > LIMITS.tagsPerGuest) {
    return new Invalid(`Use at most ${LIMITS.tagsPerGuest} tags.`);
  }
  if (tags.some((tag) => tag.length > LIMITS.tag)) {
    return new Invalid(`A tag has at most ${LIMITS.tag} characters.`);
  }
  return tags;
}
