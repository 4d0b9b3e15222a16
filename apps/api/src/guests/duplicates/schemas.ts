import { type Static, Type } from 'typebox';
import { Id, OneOf, Strict } from '../../core/schemas.ts';
import { ListedGuest } from '../schemas.ts';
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

export const DistinctPair = Strict({ guest_ids: Type.Array(Id, { minItems: 2, maxItems: 2 }) });
