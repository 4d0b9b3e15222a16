import { GUEST_SOURCES, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { pagingFields } from '../../core/paging.ts';
import { Id, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Seen } from '../../core/seen.ts';
import { detailFields, GuestFilters, ListedGuest, seatFields } from '../schemas.ts';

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
  ...Optionals({ name: Text, ...typedFields }),
  seen: Seen({ name: Text, ...detailFields, owner_note, members: Type.Array(Member) }),
});
export type HouseholdChanges = Static<typeof HouseholdChanges>;

export const Household = Strict({
  id: Id,
  name: Text,
  ...detailFields,
  owner_note,
  source: OneOf(GUEST_SOURCES),
  members: Type.Array(Member),
  guests: Type.Array(ListedGuest, { description: 'At the events that you may see, by date.' }),
});
export type Household = Static<typeof Household>;

export const HouseholdFilters = Strict({ ...GuestFilters.properties, event_id: Type.Optional(Id) });
export type HouseholdFilters = Static<typeof HouseholdFilters>;

export const HouseholdQuery = Strict({
  ...HouseholdFilters.properties,
  sort: Type.Optional(OneOf(['name', '-name', 'added', '-added'])),
  ...pagingFields,
});
export type HouseholdQuery = Static<typeof HouseholdQuery>;
