import { LIMITS, type Member } from '@dawat/domain';
import { isUnnamedChild, isUnnamedSeat, sum } from './read-party.ts';
import type { GuestRow } from './read-row.ts';
import { fold } from './words.ts';

type Named = GuestRow & { guest: NonNullable<GuestRow['guest']> };

/** One row for each household, where a Party column gives a row to each person. */
export function joinParties(
  rows: GuestRow[],
  partyOf: (row: number) => string,
): { rows: GuestRow[]; joined: number[] } {
  const parties = new Map<string, Named[][]>();
  const kept: GuestRow[] = [];
  for (const row of rows) {
    const party = fold(partyOf(row.row));
    if (!party || !isNamed(row)) {
      kept.push(row);
      continue;
    }
    const namesakes = parties.get(party) ?? [];
    // Two families may both be "The Rahmans". They stand apart, and at different addresses.
    const own = namesakes.findLast((people) => belongs(row, people));
    if (own) own.push(row);
    else parties.set(party, [...namesakes, [row]]);
  }

  const joined: number[] = [];
  for (const people of [...parties.values()].flat()) {
    const head = people.find(({ guest }) => !isUnnamedSeat(guest.name));
    if (!head || people.length === 1 || sum(people.map(seatsOf)) > LIMITS.seats) {
      kept.push(...people);
      continue;
    }
    const others = people.filter((row) => row !== head);
    kept.push(household(head, others));
    joined.push(...others.map(({ row }) => row));
  }
  return { rows: kept.sort((a, b) => a.row - b.row), joined };
}

function isNamed(row: GuestRow): row is Named {
  return row.guest !== null;
}

function belongs({ row, guest }: Named, people: Named[]): boolean {
  const address = people[0]?.guest.postal_address;
  if (people.at(-1)?.row === row - 1 || !address || !guest.postal_address) return true;
  return fold(address) === fold(guest.postal_address);
}

function seatsOf({ guest }: Named): number {
  return guest.max_party_size ?? 1;
}

function membersOf({ guest, personName = guest.name }: Named): Member[] {
  return (
    guest.members ?? (isUnnamedSeat(guest.name) ? [] : [{ name: personName, is_child: false }])
  );
}

/** The first value of each field wins. The others' own contacts go to the note. */
function household(head: Named, others: Named[]): GuestRow {
  const people = [head, ...others];
  const guests = people.map(({ guest }) => guest);
  const guest: Named['guest'] = Object.assign({}, ...guests.toReversed());
  guest.invitation_type = 'family';
  guest.max_party_size = sum(people.map(seatsOf));
  guest.members = people.flatMap(membersOf).slice(0, LIMITS.members);
  const children = sum(guests.map((one) => one.children || Number(isUnnamedChild(one.name))));
  if (children > 0) guest.children = children;
  if (!head.guest.known_as) delete guest.known_as;
  if (guests.some(({ side }) => side && side !== guest.side)) guest.side = 'both';

  const tags = new Set(guests.flatMap((one) => one.tags ?? []));
  if (tags.size > 0) guest.tags = [...tags].slice(0, LIMITS.tagsPerGuest);
  const lines = guests.flatMap((one) => [
    ...(one.note?.split('\n') ?? []),
    ...(['phone', 'email', 'postal_address'] as const).flatMap((field) =>
      one[field] && one[field] !== guest[field] ? `${one.name}: ${one[field]}` : [],
    ),
  ]);
  const note = [...new Set(lines)].join('\n').slice(0, LIMITS.paragraph);
  if (note) guest.note = note.replace(/\p{Surrogate}$/u, '');

  const problems = people.flatMap((row) => row.problems.map((one) => ({ ...one, row: head.row })));
  return { ...head, guest, problems, ...(head.ticks && { ticks: ticksOf(people) }) };
}

/** At each event, the seats of those who are ticked for it. */
function ticksOf(people: Named[]): GuestRow['ticks'] {
  const ticks = new Map<string, number>();
  for (const person of people) {
    for (const [event, seats = seatsOf(person)] of person.ticks ?? []) {
      ticks.set(event, Math.min((ticks.get(event) ?? 0) + seats, LIMITS.seats));
    }
  }
  return ticks;
}
