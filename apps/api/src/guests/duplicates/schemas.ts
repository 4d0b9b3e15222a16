import { type Static, Type } from 'typebox';
import { Id, OneOf, Strict } from '../../core/schemas.ts';
import { Household } from '../households/schemas.ts';
import { ListedGuest } from '../schemas.ts';
import { PAIR_REASONS } from './find-pairs.ts';

const description = 'The two, the one suggested for keeping first.';

export const HouseholdPair = Strict({
  reason: OneOf(PAIR_REASONS),
  households: Type.Array(Household, { description }),
});
export type HouseholdPair = Static<typeof HouseholdPair>;

export const GuestPair = Strict({
  reason: OneOf(PAIR_REASONS),
  guests: Type.Array(
    Strict({
      ...ListedGuest.properties,
      other_events: Type.Integer({ description: 'How many of your other events they are at.' }),
    }),
    { description },
  ),
});
export type GuestPair = Static<typeof GuestPair>;

export const TwoIds = Type.Array(Id, { minItems: 2, maxItems: 2 });
