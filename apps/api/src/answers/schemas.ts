import { LIMITS, RSVP_STATUSES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Nullable, OneOf, Optionals, Strict, Text } from '../core/schemas.ts';
import { Seen } from '../core/seen.ts';

const answerSeen = {
  status: OneOf(RSVP_STATUSES),
  party_size: Nullable(Type.Integer()),
  answers: Type.Record(Text, Text, { description: 'Empty unless the guest is coming.' }),
};

export const RecordedAnswer = Strict({
  status: OneOf(['accepted', 'declined', 'pending']),
  ...Optionals({
    party_size: Type.Integer({
      minimum: 1,
      maximum: LIMITS.seats,
      description: 'May be above the seats offered. Needed when a family first accepts.',
    }),
    answers: Type.Record(Text, Text, {
      maxProperties: LIMITS.questions,
      description: "By question id: a choice's id, or text. Blank erases; what is left out stays.",
    }),
  }),
  seen: Seen(answerSeen),
});
export type RecordedAnswer = Static<typeof RecordedAnswer>;

const { seen: _, ...answer } = RecordedAnswer.properties;

export const HouseholdAnswer = Strict({
  events: Type.Record(Text, Strict(answer), {
    minProperties: 1,
    maxProperties: 100,
    description: 'By event id. Events that are left out keep their answers.',
  }),
  seen: Seen({ events: Type.Record(Text, Strict(answerSeen)) }),
});
export type HouseholdAnswer = Static<typeof HouseholdAnswer>;
