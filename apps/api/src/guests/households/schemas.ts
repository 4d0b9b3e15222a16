import { GUEST_SOURCES, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { pagingFields } from '../../core/paging.ts';
import { ID_PATTERN, Id, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Seen } from '../../core/seen.ts';
import { detailFields, GuestFilters, GuestQuery, ListedGuest, seatFields } from '../schemas.ts';

export const HouseholdId = Strict({ household_id: Id });

const Member = Strict({ id: Id, name: Text, is_child: Type.Boolean() });
const TypedMember = Strict({ name: Text, ...Optionals({ id: Id, is_child: Type.Boolean() }) });
const owner_note = Nullable(Type.String({ description: 'Only the owner reads and writes it.' }));
const typedFields = {
  ...detailFields,
  owner_note,
  members: Type.Array(TypedMember, {
    maxItems: LIMITS.members,
    description: 'The whole list. A member who is given with their `id` stays the same person.',
  }),
};

export const Seats = Strict(Optionals(seatFields));
export type Seats = Static<typeof Seats>;

export const NewHousehold = Strict({
  name: Text,
  ...Optionals({
    id: Type.String({ ...Id, description: 'Of your making, so that a repeat adds nothing.' }),
    ...typedFields,
    guests: Type.Array(Strict({ event_id: Id, ...Seats.properties }), { maxItems: 100 }),
  }),
});
export type NewHousehold = Static<typeof NewHousehold>;

export const HouseholdChanges = Strict({
  ...Optionals({
    name: Text,
    ...typedFields,
    seats: Type.Record(Text, Seats, {
      maxProperties: 100,
      description: 'By event id. The household joins any of these lists that it is not on.',
    }),
  }),
  seen: Seen({
    name: Text,
    ...detailFields,
    owner_note,
    members: Type.Array(Member),
    seats: Type.Record(Text, Strict(seatFields), { description: 'At every event that you see.' }),
  }),
});
export type HouseholdChanges = Static<typeof HouseholdChanges>;

export const Household = Strict({
  id: Id,
  name: Text,
  ...detailFields,
  owner_note,
  source: OneOf(GUEST_SOURCES),
  imported_seats: Nullable(Strict({ max_party_size: Type.Integer(), children: Type.Integer() })),
  members: Type.Array(Member),
  guests: Type.Array(ListedGuest, { description: 'At the events that you may see, by date.' }),
});
export type Household = Static<typeof Household>;

export const HouseholdFilters = Strict({
  ...GuestFilters.properties,
  ...Optionals({
    event_id: Id,
    event_ids: Type.String({
      pattern: `^${ID_PATTERN}(,${ID_PATTERN}){0,99}$`,
      description: 'Separated by commas. The household is on the list of at least one.',
    }),
    is_listed: Type.Boolean({ description: "Whether it is on any event's list." }),
  }),
});
export type HouseholdFilters = Static<typeof HouseholdFilters>;

export const HouseholdQuery = Strict({
  ...HouseholdFilters.properties,
  sort: GuestQuery.properties.sort,
  ...pagingFields,
});
export type HouseholdQuery = Static<typeof HouseholdQuery>;
