import { ANSWER_LABELS } from '../../../ui/labels.ts';
import type { Picks, WholeGuest } from './queries.ts';

/** Something that a self-registered guest typed, and that the kept guest does not have. */
export interface Difference {
  key: string;
  label: string;
  kept: string;
  typed: string;
  /** What taking it adds to the merge. */
  picks: Picks;
}

const TEXTS = { name: 'Name', phone: 'Phone', email: 'E-mail', message: 'Message' } as const;

export function differencesOf(kept: WholeGuest, signUp: WholeGuest): Difference[] {
  function text(key: keyof typeof TEXTS): Difference {
    const typed = signUp[key] ?? '';
    return { key, label: TEXTS[key], kept: kept[key] ?? 'None', typed, picks: { [key]: typed } };
  }
  const { rsvp_status, party_size } = signUp;
  const rsvp = {
    key: 'rsvp',
    label: 'Answer',
    kept: answerInWords(kept),
    typed: rsvp_status === 'pending' ? '' : answerInWords(signUp),
    picks: { rsvp_status, party_size },
  };
  const answers = signUp.answers.map((given) => ({
    key: given.question_id,
    label: given.question,
    kept: kept.answers.find((own) => own.question_id === given.question_id)?.answer ?? 'None',
    typed: given.answer,
    picks: { answers: [given] },
  }));
  return [text('name'), text('phone'), text('email'), rsvp, ...answers, text('message')].filter(
    ({ kept, typed }) => typed && typed !== kept,
  );
}

export function picksOf(taken: Difference[]): Picks {
  const answers = taken.flatMap(({ picks }) => picks.answers ?? []);
  return Object.assign({}, ...taken.map(({ picks }) => picks), answers.length > 0 && { answers });
}

export function answerInWords({
  rsvp_status,
  party_size,
}: Pick<WholeGuest, 'rsvp_status' | 'party_size'>): string {
  return ANSWER_LABELS[rsvp_status] + (party_size ? `, party of ${party_size}` : '');
}
