import type { Answers, Question, RsvpStatus } from '@dawat/domain';
import type { BodyOf } from '../../api/client.ts';
import type { Guest } from '../../api/households.ts';
import { editedFields } from '../../ui/drafts.ts';

export const STATUSES = ['accepted', 'declined', 'pending'] as const;

/** One of the events that a household is asked to. */
export interface Asked {
  guest: Guest;
  title: string;
  questions: Question[];
}

export interface Stored {
  status: RsvpStatus;
  party_size: number | null;
  answers: Answers;
}

export interface Draft extends Stored {
  status: (typeof STATUSES)[number];
}

export function answerOf({ rsvp_status, party_size, answers }: Guest): Stored {
  const given = answers.map((one) => [one.question_id, one.choice_id ?? one.answer]);
  return { status: rsvp_status, party_size, answers: Object.fromEntries(given) };
}

export function toDraft({ status, party_size, answers }: Stored, questions: Question[]): Draft {
  return {
    status: status === 'cancelled' ? 'declined' : status,
    party_size,
    answers: { ...Object.fromEntries(questions.map(({ id }) => [id, ''])), ...answers },
  };
}

export function toBody(
  { status, party_size, answers }: Draft,
  before: Draft,
): BodyOf<'recordAnswer'> {
  if (status !== 'accepted') return { status };
  const edited = editedFields(before.answers, answers) as Answers;
  return { status, party_size: party_size ?? undefined, answers: edited };
}
