import { LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { OneOf, Optionals, Strict, Text } from '../http/schemas.ts';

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
});
export type RecordedAnswer = Static<typeof RecordedAnswer>;
