import { DELETION_KINDS, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Strict, Text } from '../../core/schemas.ts';
import { Household } from '../../guests/households/schemas.ts';

export const DeletionId = Strict({ deletion_id: Id });

const deletion_id = Nullable(
  Type.String({ ...Id, description: 'By which to undo it. `null` if there is nothing to undo.' }),
);

export const Deleted = Strict({
  deleted: Type.Integer(),
  missing: Type.Integer({ description: 'Those selected who were already deleted.' }),
  deletion_id,
});
export type Deleted = Static<typeof Deleted>;

export const HouseholdsToDelete = Strict({
  household_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

export const HouseholdDeletion = Strict({
  erase: Type.Optional(Type.Boolean({ description: 'For the owner. It cannot be undone.' })),
});

export const DeletedHousehold = Strict({ ...Household.properties, deletion_id });
export type DeletedHousehold = Static<typeof DeletedHousehold>;

export const Deletion = Strict({
  id: Id,
  kind: OneOf(DELETION_KINDS),
  deleted_at: Instant,
  deleted_by: Nullable(Text),
  undo_until: Instant,
  can_undo: Type.Boolean(),
  households: Type.Integer({ description: 'How many households it concerns.' }),
  names: Type.Array(Text, { description: 'The first few of them.' }),
  events: Type.Array(Strict({ id: Id, title: Text }), {
    description: 'The deleted event, or those whose lists lost a guest.',
  }),
});
export type Deletion = Static<typeof Deletion>;

export const Restored = Strict({
  still_deleted: Type.Integer({
    description: 'Guests whose household or event has been deleted since. They return with it.',
  }),
});
export type Restored = Static<typeof Restored>;
