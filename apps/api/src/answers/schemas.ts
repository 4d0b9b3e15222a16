import { LIMITS, RSVP_STATUSES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Nullable, OneOf, Optionals, Strict, Text } from '../core/schemas.ts';
import { Seen } from '../core/seen.ts';
import { partyFields } from '../wedding/questions/schemas.ts';

const answerSeen = {
  status: OneOf(RSVP_STATUSES),
  is_unsure: Type.Boolean(),
  party_size: Nullable(Type.Integer()),
  ...partyFields,
  answers: Type.Record(Text, Text, { description: 'Empty unless the guest is coming.' }),
};

const ofThoseComing = {
  party_size: Type.Integer({
    minimum: 1,
    maximum: LIMITS.seats,
    description:
      'Everyone, ticked or not. May be above the seats offered. Needed when a family first accepts with no `member_ids`.',
  }),
  ...partyFields,
  answers: Type.Record(Text, Text, {
    maxProperties: LIMITS.questions,
    description: "By question id: a choice's id, or text. Blank erases; what is left out stays.",
  }),
};

export const PARTY_FIELDS = Object.keys(ofThoseComing) as (keyof typeof ofThoseComing)[];

export const RecordedAnswer = Strict({
  status: OneOf(['accepted', 'declined', 'pending']),
  ...Optionals({
    is_unsure: Type.Boolean({ description: '"Not sure yet". Only with `pending`.' }),
    ...ofThoseComing,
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
  seen: Seen({ events: Type.Record(Text, Strict(Optionals(answerSeen))) }),
});
export type HouseholdAnswer = Static<typeof HouseholdAnswer>;
