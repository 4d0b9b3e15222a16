import { LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { pagingFields } from '../../core/paging.ts';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { HouseholdFilters } from '../../guests/households/schemas.ts';

const Count = Type.Integer();

export const Step = Strict({
  kind: OneOf([
    'add_hosts',
    'resume_sending',
    'tell_of_call_off',
    'tell_of_back_on',
    'tell_of_change',
    'add_guests',
    'invite_by_mail',
    'invite_by_hand',
    'invite_again',
    'correct_address',
    'follow_up',
    'over_capacity',
    'review_sign_ups',
    'read_messages',
  ]),
  event_ids: Type.Array(Id, { description: 'The events that it concerns, by date.' }),
  count: Type.Optional(
    Type.Integer({ description: 'Households; but people over capacity, and unread messages.' }),
  ),
  being_told: Type.Optional(
    Type.Integer({ description: 'Those of the count to whom a change notice is on its way.' }),
  ),
  filters: Type.Optional(HouseholdFilters),
});
export type Step = Static<typeof Step>;

export const Steps = Type.Array(Step, {
  description: 'What to do next, in order. With `filters`, `GET /households` lists its households.',
});

export const Home = Strict({
  event_ids: Type.Array(Id, { description: 'The events that the three totals count.' }),
  households: Count,
  invited: Type.Integer({ description: 'Households invited to at least one of these events.' }),
  answered: Type.Integer({ description: 'Households that answered for at least one.' }),
  events: Type.Array(
    Strict({
      event_id: Id,
      households: Count,
      answered: Count,
      coming: Type.Integer({ description: 'People, in the parties that have accepted.' }),
      lump_sums: Type.Integer({ description: 'People who are counted with no invitation.' }),
      capacity: Nullable(Count),
    }),
  ),
  is_over: Type.Boolean({ description: 'No event is still to come.' }),
  steps: Steps,
});
export type Home = Static<typeof Home>;

const messageKey = {
  household_id: Id,
  digest: Type.String({ pattern: '^[0-9a-f]{64}$', description: 'Changes with the words.' }),
};

export const GuestMessage = Strict({
  ...messageKey,
  name: Type.String({ description: "The household's." }),
  question: Nullable(Type.String({ description: 'If the text answers one.' })),
  text: Text,
  event_ids: Type.Array(Id),
  written_at: Nullable(Instant),
  is_read: Type.Boolean({ description: 'By you.' }),
});
export type GuestMessage = Static<typeof GuestMessage>;

export const GuestMessageQuery = Strict({
  ...Optionals({ event_id: Id, is_read: Type.Boolean() }),
  ...pagingFields,
});
export type GuestMessageQuery = Static<typeof GuestMessageQuery>;

export const ReadMarks = Strict({
  messages: Type.Array(Strict(messageKey), { minItems: 1, maxItems: LIMITS.page }),
  is_read: Type.Boolean(),
});
export type ReadMarks = Static<typeof ReadMarks>;
