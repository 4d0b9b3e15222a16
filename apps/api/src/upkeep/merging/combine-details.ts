import { type GuestFields, LIMITS, type Seats } from '@dawat/domain';
import type { WholeGuest } from '../../guests/duplicates/queries.ts';

const LABELS = {
  name: 'Other name',
  known_as: 'Also known as',
  phone: 'Other phone',
  email: 'Other e-mail',
  postal_address: 'Other postal address',
} as const;

const LANGUAGES = { en: 'English', bn: 'Bangla' } as const;

/** The kept guest's details with their gaps filled. Whatever else the other had is in the note. */
export function combineDetails(
  kept: WholeGuest,
  merged: WholeGuest,
  partySize: number,
  furtherNotes: string[],
): GuestFields {
  const conflicts = (Object.keys(LABELS) as (keyof typeof LABELS)[])
    .filter((field) => kept[field] && merged[field] && kept[field] !== merged[field])
    .map((field) => `${LABELS[field]}: ${merged[field]}`);
  const tags = [...new Set([...kept.tags, ...merged.tags])];
  const spareTags = tags.splice(LIMITS.tagsPerGuest);
  const seats = seatsFor(kept, partySize);
  // A self-registered guest's seats were never offered by the family.
  const hadOtherSeats = merged.source !== 'self' && merged.max_party_size !== seats.max_party_size;
  const notes = [
    kept.note,
    merged.note,
    ...conflicts,
    spareTags.length > 0 && `Other tags: ${spareTags.join(', ')}`,
    hadOtherSeats && `Other seats offered: ${merged.max_party_size}`,
    kept.preferred_locale !== merged.preferred_locale &&
      `Other language: ${LANGUAGES[merged.preferred_locale]}`,
    ...furtherNotes,
  ];
  return {
    name: kept.name,
    known_as: kept.known_as ?? merged.known_as,
    phone: kept.phone ?? merged.phone,
    email: kept.email ?? merged.email,
    postal_address: kept.postal_address ?? merged.postal_address,
    preferred_locale: kept.preferred_locale,
    ...seats,
    tags,
    note: [...new Set(notes.filter(Boolean))].join('\n') || null,
  };
}

function seatsFor({ invitation_type, max_party_size }: Seats, partySize: number): Seats {
  return partySize > max_party_size
    ? { invitation_type: 'family', max_party_size: partySize }
    : { invitation_type, max_party_size };
}
