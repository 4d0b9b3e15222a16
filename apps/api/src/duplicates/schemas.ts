import { type Static, Type } from 'typebox';
import { ListedGuest } from '../guests/schemas.ts';
import { Id, OneOf, Strict } from '../http/schemas.ts';
import { PAIR_REASONS } from './find-pairs.ts';

export const DuplicatePair = Strict({
  reason: OneOf(PAIR_REASONS),
  guests: Type.Array(
    Strict({
      ...ListedGuest.properties,
      other_events: Type.Integer({ description: 'How many other events this person is in.' }),
    }),
    { description: 'The two guests, the one suggested for keeping first.' },
  ),
});
export type DuplicatePair = Static<typeof DuplicatePair>;

export const Merge = Strict({
  keep_id: Id,
  merge_id: Id,
  hand_over: Type.Optional(
    Type.Boolean({
      description: "Needed if either is self-registered, as they gain the other's invitations.",
    }),
  ),
});
export type Merge = Static<typeof Merge>;

export const DistinctPair = Strict({ guest_ids: Type.Array(Id, { minItems: 2, maxItems: 2 }) });
