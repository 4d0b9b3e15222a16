import { DOOR_PHONE_DIGITS, formatPhone } from '@dawat/domain';
import type { Namesake } from '@dawat/render';
import type { ExportedGuest } from '../../guests/exports/queries.ts';

/** By id, how to tell apart those of an event's guests who share a name. */
export function tellNamesakesApart(guests: ExportedGuest[]): Map<string, Namesake> {
  const byName = new Map<string, ExportedGuest[]>();
  for (const guest of guests) {
    const name = guest.name.toLowerCase().replace(/[\s.,\p{Cf}-]/gu, '');
    byName.set(name, [...(byName.get(name) ?? []), guest]);
  }
  const groups = [...byName.values()].filter((group) => group.length > 1);
  return new Map(groups.flatMap((group) => group.map((guest) => [guest.id, tell(guest, group)])));
}

function tell(guest: ExportedGuest, group: ExportedGuest[]): Namesake {
  const { id, known_as, phone, email, postal_address, tags } = guest;
  const ending = phone?.slice(-DOOR_PHONE_DIGITS);
  const isOwn = ending && group.filter((each) => each.phone?.endsWith(ending)).length === 1;
  const clues = [known_as, phone && formatPhone(phone), email, postal_address, ...tags];
  return {
    mark: isOwn ? `…${ending}` : `#${id.slice(0, 6)}`,
    clues: clues.filter((clue) => clue !== null),
  };
}
