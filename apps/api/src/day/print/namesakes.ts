import { DOOR_PHONE_DIGITS, formatPhone } from '@dawat/domain';
import type { Namesake } from '@dawat/render';
import { indexBy } from '../../core/lists.ts';
import type { ExportedGuest } from '../../guests/exports/queries.ts';

/** By household id, how to tell apart those among these guests who share a name. */
export function tellNamesakesApart(guests: ExportedGuest[]): Map<string, Namesake> {
  const households = [...new Map(guests.map((guest) => [guest.household_id, guest])).values()];
  const byName = indexBy(households, ({ name }) => [
    name.toLowerCase().replace(/[\s.,\p{Cf}-]/gu, ''),
  ]);
  const groups = [...byName.values()].filter((group) => group.length > 1);
  return new Map(
    groups.flatMap((group) => group.map((one) => [one.household_id, tell(one, group)])),
  );
}

function tell(guest: ExportedGuest, group: ExportedGuest[]): Namesake {
  const { household_id, known_as, phone, email, postal_address, tags } = guest;
  const ending = phone?.slice(-DOOR_PHONE_DIGITS);
  const isOwn = ending && group.filter((each) => each.phone?.endsWith(ending)).length === 1;
  const clues = [known_as, phone && formatPhone(phone), email, postal_address, ...tags];
  return {
    mark: isOwn ? `…${ending}` : `#${household_id.slice(0, 6)}`,
    clues: clues.filter((clue) => clue !== null),
  };
}
