import { absorbDetails, LIMITS } from '@dawat/domain';
import { isRecognisable, nameKey } from '../../guests/households/identity.ts';
import type { Household } from '../../guests/households/schemas.ts';
import type { HouseholdFields } from '../../guests/households/write-households.ts';
import type { Picks } from './schemas.ts';

const LANGUAGES = { en: 'English', bn: 'Bangla' } as const;

type CombinedDetails = Omit<HouseholdFields, 'owner_note'> & Pick<Household, 'members'>;

/**
 * The kept household's details with their gaps filled. Whatever else the other had is in the note.
 * A sign-up's name and contacts fill no gap, and replace the kept ones where they are picked.
 */
export function combineDetails(kept: Household, merged: Household, picks: Picks): CombinedDetails {
  const isSignUp = !isRecognisable(merged);
  const { name = kept.name, phone = kept.phone, email = kept.email } = picks;
  const replaced = { name: kept.name, phone: kept.phone, email: kept.email };
  const typed = [merged.name, merged.phone, merged.email].filter(Boolean).join(', ');

  const known = new Set(kept.members.map((member) => nameKey(member.name)));
  const members = [
    ...kept.members,
    ...merged.members.filter((one) => !known.has(nameKey(one.name))),
  ];
  const spare = members.splice(LIMITS.members).map((member) => member.name);

  const details = absorbDetails(
    { ...kept, name, phone, email },
    { ...merged, ...(isSignUp && replaced) },
    [
      kept.preferred_locale !== merged.preferred_locale &&
        `Other language: ${LANGUAGES[merged.preferred_locale]}`,
      spare.length > 0 && `Other members: ${spare.join(', ')}`,
      isSignUp && `Typed on the public page: ${typed}`,
    ],
  );
  const hasTwoSides = kept.side && merged.side && kept.side !== merged.side;
  return {
    ...details,
    members,
    side: hasTwoSides ? 'both' : (kept.side ?? merged.side),
    inviter_id: kept.inviter_id ?? merged.inviter_id,
  };
}
