import type { Db } from '@dawat/db';
import type { Registration } from '@dawat/domain';
import { readName, soundsOf } from '../../guests/duplicates/names.ts';
import { nameKey } from '../../guests/households/identity.ts';

export interface Registered {
  guest_id: string;
  household_id: string;
  name: string;
  phone: string | null;
  email: string | null;
  party_size: number | null;
}

/** The guests that this form made, the latest first, unless their link has since been replaced. */
export function findByForm(db: Db, formHashes: Buffer[]): Promise<Registered[]> {
  return db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select([
      'invitation.guest_id',
      'household_id',
      'invitation.party_size',
      'name',
      'phone',
      'email',
    ])
    .where('invitation.form_hash', 'in', formHashes)
    .where('guest.source', '=', 'self')
    .where('invitation.link_version', '=', 1)
    .orderBy('guest.created_at', 'desc')
    .execute();
}

type Said = Pick<Registration, 'name'> & { phone: string | null };

/**
 * Of the guests that one copy of the form has made, whom its next sending may be about. It is sure
 * of a slip in the name or the phone. A new name on the same phone may as well be a spouse.
 */
export function findSamePerson<Guest extends Said>(
  guests: Guest[],
  said: Registration,
): { guest: Guest; isSure: boolean } | undefined {
  const hasName = ({ name }: Said): boolean => nameKey(name) === nameKey(said.name);
  const hasPhone = ({ phone }: Said): boolean => phone === said.phone;
  const hasLikeName = ({ name }: Said): boolean => namesAreAlike(name, said.name);
  const hasLikePhone = ({ phone }: Said): boolean => isSlip(phone ?? '', said.phone);

  const sure =
    guests.find((guest) => hasName(guest) && hasPhone(guest)) ??
    guests.find((guest) => hasPhone(guest) && hasLikeName(guest)) ??
    guests.find((guest) => hasName(guest) && hasLikePhone(guest));
  const guest = sure ?? guests.find(hasPhone) ?? guests.find(hasName);
  return guest && { guest, isSure: sure !== undefined };
}

function namesAreAlike(one: string, other: string): boolean {
  const [first, second] = [readName(one), readName(other)];
  if (first.addressee !== second.addressee) return false;
  const [a, b] = [soundsOf(first), soundsOf(second)];
  return (
    isSlip(first.words.join(' '), second.words.join(' ')) ||
    a.whole.some((sound) => b.whole.includes(sound) || b.shorter.includes(sound)) ||
    b.whole.some((sound) => a.shorter.includes(sound))
  );
}

/** Whether the two differ by one character at most, or by two that changed places. */
function isSlip(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const [a, b] = [one.slice(at), other.slice(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b;
}
