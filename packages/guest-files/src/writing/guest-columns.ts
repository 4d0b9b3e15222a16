import type { Details, GuestFields, Member, Side } from '@dawat/domain';
import { joinTags } from '../cells/text.ts';
import type { SheetColumn } from './grid.ts';

const LANGUAGES = { en: 'English', bn: 'Bangla' };
const TYPES = { single: 'Single', family: 'Family' };

const SIDES = { bride: "Bride's", groom: "Groom's", both: 'Both' };

const FIRST: SheetColumn<Details>[] = [
  { heading: 'Name', width: 30, cell: (guest) => guest.name },
  { heading: 'Phone', width: 17, cell: (guest) => guest.phone },
  { heading: 'E-mail', width: 28, cell: (guest) => guest.email },
  { heading: 'Language', width: 10, cell: (guest) => LANGUAGES[guest.preferred_locale] },
];

const LAST: SheetColumn<Details>[] = [
  { heading: 'Known as', width: 16, cell: (guest) => guest.known_as },
  { heading: 'Tags', width: 22, cell: (guest) => joinTags(guest.tags) },
  { heading: 'Postal address', width: 30, cell: (guest) => guest.postal_address },
  { heading: 'Note', width: 30, cell: (guest) => guest.note },
];

/** A guest's own details, under headings and in words that the import reads back. */
export const GUEST_COLUMNS: SheetColumn<GuestFields>[] = [
  ...FIRST,
  { heading: 'Invitation type', width: 14, cell: (guest) => TYPES[guest.invitation_type] },
  { heading: 'Seats', width: 7, cell: (guest) => guest.max_party_size },
  ...LAST,
];

/** The same for a household, whose seats go in a column for each event. */
export const HOUSEHOLD_COLUMNS: SheetColumn<Details & { side: Side | null; members: Member[] }>[] =
  [
    ...FIRST,
    { heading: 'Side', width: 9, cell: ({ side }) => side && SIDES[side] },
    {
      heading: 'Member names',
      width: 36,
      cell: ({ members }) =>
        members.map(({ name, is_child }) => (is_child ? `${name} (child)` : name)).join('; '),
    },
    ...LAST,
  ];
