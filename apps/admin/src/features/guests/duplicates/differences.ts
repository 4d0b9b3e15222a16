import { ANSWER_LABELS } from '../../../ui/labels.ts';
import type { Household, Picks, WholeGuest } from './queries.ts';

type AnswerPicks = NonNullable<Picks['guests']>[number];

/** Something that a self-registered guest typed, and that the kept household does not have. */
export interface Difference {
  key: string;
  label: string;
  kept: string;
  typed: string;
  /** Either default would be wrong unseen: to drop the only answer, or to take a stranger's. */
  needsChoice?: boolean;
  /** What taking it adds to the merge. */
  details?: Omit<Picks, 'guests'>;
  answer?: AnswerPicks;
}

const DETAILS = { name: 'Name', phone: 'Phone', email: 'E-mail' } as const;

export function differencesOf(
  kept: Household,
  signUp: Household,
  guests: WholeGuest[],
  titleOf: (eventId: string) => string,
): Difference[] {
  const details = (Object.keys(DETAILS) as (keyof typeof DETAILS)[]).map((key) => {
    const typed = signUp[key] ?? '';
    return {
      key,
      label: DETAILS[key],
      kept: kept[key] ?? 'None',
      typed,
      details: { [key]: typed },
    };
  });
  const guestsOf = ({ id }: Household): WholeGuest[] =>
    guests.filter(({ household_id }) => household_id === id);
  const answers = guestsOf(signUp).flatMap((typed) => {
    const own = guestsOf(kept).find(({ event_id }) => event_id === typed.event_id);
    return answerDifferences(own, typed).map((row) => ({
      ...row,
      key: `${typed.id} ${row.key}`,
      label: `${titleOf(typed.event_id)}: ${row.label}`,
    }));
  });
  return [...details, ...answers].filter(({ kept, typed }) => typed && typed !== kept);
}

function answerDifferences(kept: WholeGuest | undefined, signUp: WholeGuest): Difference[] {
  const { id: guest_id, rsvp_status, party_size } = signUp;
  const message = signUp.message ?? '';
  return [
    {
      key: 'rsvp',
      label: 'Answer',
      kept: kept ? answerInWords(kept) : ANSWER_LABELS.pending,
      typed: rsvp_status === 'pending' ? '' : answerInWords(signUp),
      needsChoice: !kept || kept.rsvp_status === 'pending',
      answer: { guest_id, rsvp_status, party_size },
    },
    ...signUp.answers.map((given) => ({
      key: given.question_id,
      label: given.question,
      kept: kept?.answers.find((own) => own.question_id === given.question_id)?.answer ?? 'None',
      typed: given.answer,
      answer: { guest_id, answers: [given] },
    })),
    {
      key: 'message',
      label: 'Message',
      kept: kept?.message ?? 'None',
      typed: message,
      answer: { guest_id, message },
    },
  ];
}

export function picksOf(taken: Difference[]): Picks {
  const guests = new Map<string, AnswerPicks>();
  for (const picks of taken.flatMap(({ answer }) => answer ?? [])) {
    const earlier = guests.get(picks.guest_id);
    const answers = [...(earlier?.answers ?? []), ...(picks.answers ?? [])];
    guests.set(picks.guest_id, { ...earlier, ...picks, ...(answers.length > 0 && { answers }) });
  }
  const details = taken.map((row) => row.details);
  return Object.assign({}, ...details, guests.size > 0 && { guests: [...guests.values()] });
}

export function answerInWords({
  rsvp_status,
  party_size,
}: Pick<WholeGuest, 'rsvp_status' | 'party_size'>): string {
  return ANSWER_LABELS[rsvp_status] + (party_size ? `, party of ${party_size}` : '');
}
