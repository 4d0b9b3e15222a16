import { absorbDetails, type GuestFields, type Seats } from '@dawat/domain';
import type { WholeGuest } from '../../guests/duplicates/queries.ts';

const LANGUAGES = { en: 'English', bn: 'Bangla' } as const;

/** The kept guest's details with their gaps filled. Whatever else the other had is in the note. */
export function combineDetails(
  kept: WholeGuest,
  merged: WholeGuest,
  partySize: number,
  furtherNotes: string[],
): GuestFields {
  const seats = seatsFor(kept, partySize);
  // A self-registered guest's seats were never offered by the family.
  const hadOtherSeats = merged.source !== 'self' && merged.max_party_size !== seats.max_party_size;
  const notes = [
    hadOtherSeats && `Other seats offered: ${merged.max_party_size}`,
    kept.preferred_locale !== merged.preferred_locale &&
      `Other language: ${LANGUAGES[merged.preferred_locale]}`,
    ...furtherNotes,
  ];
  return { ...absorbDetails(kept, merged, notes), ...seats };
}

function seatsFor({ invitation_type, max_party_size }: Seats, partySize: number): Seats {
  return partySize > max_party_size
    ? { invitation_type: 'family', max_party_size: partySize }
    : { invitation_type, max_party_size };
}
