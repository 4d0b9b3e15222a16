import { type Static, Type } from 'typebox';
import { Id, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Guest } from '../../guests/schemas.ts';

const { rsvp_status, party_size, answers } = Guest.properties;
const detailPicks = Optionals({ name: Text, phone: Text, email: Text });
const answerPicks = Optionals({ rsvp_status, party_size, answers, message: Text });
const OF_SIGN_UP = {
  additionalProperties: false,
  description: "The self-registered guest's values to take over, exactly as `getGuest` gave them.",
};

const AnswerPicks = Strict({ guest_id: Id, ...answerPicks });
export type AnswerPicks = Omit<Static<typeof AnswerPicks>, 'guest_id'>;

const Picks = Type.Object(
  { ...detailPicks, guests: Type.Optional(Type.Array(AnswerPicks, { maxItems: 100 })) },
  OF_SIGN_UP,
);
export type Picks = Static<typeof Picks>;

export const HouseholdMerge = Strict({ keep_id: Id, merge_id: Id, take: Type.Optional(Picks) });
export type HouseholdMerge = Static<typeof HouseholdMerge>;

export const GuestMerge = Strict({
  keep_id: Id,
  merge_id: Id,
  take: Type.Optional(Type.Object({ ...detailPicks, ...answerPicks }, OF_SIGN_UP)),
});
export type GuestMerge = Static<typeof GuestMerge>;
