import { answerIn, type Question } from '@dawat/domain';
import type { FieldWords } from '../../ui/field-words.ts';
import { SAID_LABELS } from '../../ui/labels.ts';
import type { Asked, Draft } from './answer-draft.ts';

type Named = [string, FieldWords<never>];

/** How one event's fields are named and shown when two people have changed them. */
export function wordsOf({ guest, members, title, questions }: Asked, isOne: boolean): Named[] {
  const named = (field: string, label: string, show: FieldWords<never>['show']): Named => [
    `events.${guest.event_id}.${field}`,
    { label: isOne ? label : `${title}: ${label}`, show },
  ];
  const plain = (value: string | number | null): string => `${value ?? ''}`;
  const names = (ids: string[]): string =>
    members.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ');

  function ofQuestion(question: Question): Named[] {
    const { id, label_en, is_per_person, choices } = question;
    const show = (answer: string): string => answerIn(question, answer, 'en');
    if (!is_per_person) return [named(`answers.${id}`, label_en, show)];
    const path = `person_answers.${id}`;
    return [
      ...members.map((one) => named(`${path}.members.${one.id}`, `${label_en}, ${one.name}`, show)),
      ...choices.map((one) =>
        named(`${path}.unnamed.${one.id}`, `${label_en}, ${one.label_en}`, plain),
      ),
    ];
  }
  return [
    named('status', 'Answer', (status: Draft['status']) => SAID_LABELS[status]),
    named('party_size', 'How many are coming', plain),
    named('member_ids', 'Who is coming', names),
    named('unnamed_children', 'Children not named', plain),
    named('companion', 'Companion', plain),
    ...questions.flatMap(ofQuestion),
  ];
}
