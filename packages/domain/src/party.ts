import { type Answers, answerIn, labelIn, type Question } from './question.ts';
import { formatCount } from './text.ts';
import type { Locale, RsvpStatus } from './vocabulary.ts';

/** Who is coming. Those of `party_size` who are not ticked in `member_ids` are unnamed. */
export interface Party {
  party_size: number | null;
  member_ids: string[];
  /** Null if nobody said, or nobody is unnamed. */
  unnamed_children: number | null;
  /** What the guest calls those in the unnamed seats. It makes no member. */
  companion: string | null;
}

/** What each person chose for one question. */
export interface Chosen {
  /** A choice's id, by member. */
  members: Record<string, string>;
  /** A number of people, by choice. */
  unnamed: Record<string, number>;
}

/** A guest's answer to one event. A question is in `answers` or in `person_answers`, never both. */
export interface Rsvp extends Party {
  status: RsvpStatus;
  /** "Not sure yet", which is still `pending`. */
  is_unsure: boolean;
  answers: Answers;
  person_answers: Record<string, Chosen>;
}

export const NO_RSVP: Rsvp = {
  status: 'pending',
  is_unsure: false,
  party_size: null,
  member_ids: [],
  unnamed_children: null,
  companion: null,
  answers: {},
  person_answers: {},
};

/** Nobody is coming. What the party said as one waits, in case they come after all. */
export function notComing(was: Rsvp, status: Exclude<RsvpStatus, 'accepted'> | 'unsure'): Rsvp {
  const is_unsure = status === 'unsure';
  return { ...NO_RSVP, status: is_unsure ? 'pending' : status, is_unsure, answers: was.answers };
}

export function countUnnamed({
  party_size,
  member_ids,
}: Pick<Party, 'party_size' | 'member_ids'>): number {
  return (party_size ?? 0) - member_ids.length;
}

export function unnamedOf(party: Party): { adults: number; children: number } {
  const children = party.unnamed_children ?? 0;
  return { adults: countUnnamed(party) - children, children };
}

/** The ticked members, and then the companion. */
export function namesComing(
  { member_ids, companion }: Pick<Party, 'member_ids' | 'companion'>,
  members: { id: string; name: string }[],
): string[] {
  const ticked = members.filter(({ id }) => member_ids.includes(id)).map(({ name }) => name);
  return companion ? [...ticked, companion] : ticked;
}

/** Each person's choice. One that was made for the whole party is everyone's. */
export function chosenFor({ id }: Pick<Question, 'id'>, rsvp: Rsvp): Chosen {
  const forAll = rsvp.answers[id];
  if (!forAll) return rsvp.person_answers[id] ?? { members: {}, unnamed: {} };
  const unnamed = countUnnamed(rsvp);
  return {
    members: Object.fromEntries(rsvp.member_ids.map((member) => [member, forAll])),
    unnamed: unnamed > 0 ? { [forAll]: unnamed } : {},
  };
}

export function countChosen({ members, unnamed }: Chosen): number {
  return Object.values(unnamed).reduce((sum, people) => sum + people, Object.keys(members).length);
}

/** What still holds for another party. If fewer are unnamed than chose, nobody knows whose choice is left. */
export function fitChosen({ members, unnamed }: Chosen, party: Party): Chosen {
  const stillComing = Object.entries(members).filter(([id]) => party.member_ids.includes(id));
  return {
    members: Object.fromEntries(stillComing),
    unnamed: countChosen({ members: {}, unnamed }) <= countUnnamed(party) ? unnamed : {},
  };
}

/** The answer to a question as people read it: "Beef", or "Rina: Fish; Beef × 2". */
export function answerText(
  question: Question,
  rsvp: Rsvp,
  members: { id: string; name: string }[],
  locale: Locale,
): string | null {
  if (rsvp.status !== 'accepted') return null;
  const forAll = rsvp.answers[question.id];
  if (forAll) return answerIn(question, forAll, locale);
  const chosen = chosenFor(question, rsvp);
  const named = members.flatMap(({ id, name }) => {
    const choice = chosen.members[id];
    return choice ? `${name}: ${answerIn(question, choice, locale)}` : [];
  });
  const unnamed = question.choices.flatMap((choice) => {
    const people = chosen.unnamed[choice.id];
    return people ? `${labelIn(choice, locale)} × ${formatCount(people, locale)}` : [];
  });
  return [...named, ...unnamed].join('; ') || null;
}

/** What a household has written to the hosts of these events, with each text once. */
export function messageOf(events: { message: string | null }[]): string | null {
  return [...new Set(events.flatMap(({ message }) => message ?? []))].join('\n\n') || null;
}
