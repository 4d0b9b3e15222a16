import { type Answers, chosenFor, countUnnamed, type Question, type Rsvp } from '@dawat/domain';
import type { BodyOf } from '../../api/client.ts';
import type { Guest, Household } from '../../api/households.ts';
import { editedFields, isAlike, pick } from '../../ui/drafts.ts';

export const STATUSES = ['accepted', 'declined', 'unsure', 'pending'] as const;

export const PARTY = ['party_size', 'member_ids', 'unnamed_children'] as const;
export type PartyDraft = Pick<Rsvp, (typeof PARTY)[number]>;

/** One of the events that a household is asked to. */
export interface Asked {
  guest: Guest;
  members: Household['members'];
  title: string;
  questions: Question[];
}

/** With an entry for every member and every choice. */
interface ChosenDraft {
  members: Record<string, string>;
  unnamed: Record<string, number | null>;
}

export interface Draft extends PartyDraft {
  status: (typeof STATUSES)[number];
  companion: string;
  answers: Answers;
  person_answers: Record<string, ChosenDraft>;
}

export function answerOf(guest: Guest): Rsvp {
  const forAll = guest.answers
    .filter(({ question_id }) => !guest.person_answers[question_id])
    .map((one) => [one.question_id, one.choice_id ?? one.answer]);
  return {
    ...pick(guest, [...PARTY, 'is_unsure', 'companion', 'person_answers']),
    status: guest.rsvp_status,
    answers: Object.fromEntries(forAll),
  };
}

export function toDraft(rsvp: Rsvp, { questions, members }: Asked): Draft {
  const status = rsvp.status === 'cancelled' ? 'declined' : rsvp.status;
  const forAll = questions.filter(({ is_per_person }) => !is_per_person);
  const forEach = questions.filter(({ is_per_person }) => is_per_person);
  return {
    ...pick(rsvp, PARTY),
    status: rsvp.is_unsure ? 'unsure' : status,
    companion: rsvp.companion ?? '',
    answers: byId(forAll, ({ id }) => rsvp.answers[id] ?? ''),
    person_answers: byId(forEach, (question) => {
      const chosen = chosenFor(question, rsvp);
      return {
        members: byId(members, ({ id }) => chosen.members[id] ?? ''),
        unnamed: byId(question.choices, ({ id }) => chosen.unnamed[id] ?? null),
      };
    }),
  };
}

function byId<Item extends { id: string }, Value>(
  items: Item[],
  read: (item: Item) => Value,
): Record<string, Value> {
  return Object.fromEntries(items.map((item) => [item.id, read(item)]));
}

export function toBody(draft: Draft, before: Draft): BodyOf<'recordAnswer'> {
  const { status, party_size, member_ids, companion } = draft;
  if (status === 'unsure') return { status: 'pending', is_unsure: true };
  if (status !== 'accepted') return { status };
  const isSameParty = isAlike(pick(draft, PARTY), pick(before, PARTY));
  const forEach = Object.entries(draft.person_answers)
    .filter(([id, chosen]) => !isSameParty || !isAlike(chosen, before.person_answers[id]))
    .map(([id, { members, unnamed }]) => {
      const numbers = Object.entries(unnamed).filter(([, people]) => people);
      return [id, { members, unnamed: Object.fromEntries(numbers) }];
    });
  return {
    ...{ status, member_ids, companion },
    party_size: party_size ?? undefined,
    unnamed_children: countUnnamed(draft) > 0 ? draft.unnamed_children : null,
    answers: editedFields(before.answers, draft.answers) as Answers,
    person_answers: Object.fromEntries(forEach),
  };
}

/** The number follows the ticks, unless it was given for more people than are ticked. */
export function withTicks(party: PartyDraft, member_ids: string[]): Partial<PartyDraft> {
  const size = countUnnamed(party) > 0 ? (party.party_size ?? 0) : 0;
  return { member_ids, party_size: Math.max(size, member_ids.length) || null };
}

export function sizeProblem({ status, party_size, member_ids }: Draft): string | null {
  if (status !== 'accepted') return null;
  if (!party_size) return 'Say how many are coming.';
  return party_size < member_ids.length
    ? 'More are ticked. Untick some, or clear the ticks.'
    : null;
}
