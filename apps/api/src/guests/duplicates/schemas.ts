import { type Static, Type } from 'typebox';
import { Id, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Guest, ListedGuest } from '../schemas.ts';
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

const { rsvp_status, party_size, answers } = Guest.properties;

const Picks = Type.Object(
  Optionals({
    name: Text,
    phone: Text,
    email: Text,
    rsvp_status,
    party_size,
    answers,
    message: Text,
  }),
  {
    additionalProperties: false,
    description:
      "The self-registered guest's values to take over, exactly as `getGuest` gave them.",
  },
);
export type Picks = Static<typeof Picks>;

export const Merge = Strict({ keep_id: Id, merge_id: Id, take: Type.Optional(Picks) });
export type Merge = Static<typeof Merge>;

export const DistinctPair = Strict({ guest_ids: Type.Array(Id, { minItems: 2, maxItems: 2 }) });
