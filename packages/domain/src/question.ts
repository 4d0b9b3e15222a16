import { checkFields, optional } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { FieldError } from './refusal.ts';
import { line } from './text.ts';
import { settleTranslations, type Translated } from './translations.ts';
import type { Locale } from './vocabulary.ts';

export const QUESTION_KINDS = ['choice', 'text'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export interface Labelled {
  label_en: string;
  label_bn: string | null;
}

export interface Choice extends Labelled {
  id: string;
}

/** One of an event's own questions. A text question has no choices. */
export interface Question extends Labelled {
  id: string;
  kind: QuestionKind;
  is_required: boolean;
  /** Asked of each person who is coming, and not of the party. */
  is_per_person: boolean;
  choices: Choice[];
}

/** By question id: the id of the choice, or the text. An unanswered question has no entry. */
export type Answers = Record<string, string>;

type TypedLabels = Pick<Labelled, 'label_en'> & Partial<Labelled>;

export interface TypedQuestion extends TypedLabels {
  is_required?: boolean;
  is_per_person?: boolean;
  /** A choice with an id is an existing one, and keeps its answers. */
  choices?: (TypedLabels & { id?: string })[];
}

export interface QuestionFields extends Labelled {
  is_required: boolean;
  is_per_person: boolean;
  choices: (Labelled & { id?: string })[];
}

export function labelIn({ label_en, label_bn }: Labelled, locale: Locale): string {
  return (locale === 'bn' && label_bn) || label_en;
}

/** An answer as people read it: the choice's present wording, or the guest's own text. */
export function answerIn(question: Question, answer: string, locale: Locale): string {
  const choice = question.choices.find(({ id }) => id === answer);
  return choice ? labelIn(choice, locale) : answer;
}

export function checkQuestion(
  typed: TypedQuestion,
  stored: Pick<Question, 'kind' | 'choices'> & Partial<Question>,
): { values: QuestionFields; errors: FieldError[] } {
  const errors: FieldError[] = [];
  function checkLabels({ label_en, label_bn = null }: TypedLabels, path: string): Labelled {
    const rule = line(LIMITS.questionLabel);
    const check = checkFields({ label_en, label_bn }, { label_en: rule, label_bn: optional(rule) });
    errors.push(...check.errors.map(({ field, message }) => ({ field: path + field, message })));
    return check.values;
  }

  const labels = checkLabels(typed, '');
  const choices = (typed.choices ?? []).map((choice, index) => ({
    id: choice.id?.toLowerCase(),
    ...checkLabels(choice, `choices.${index}.`),
  }));
  if (errors.length === 0) errors.push(...choiceErrors(choices, stored));
  const { is_required = false, is_per_person = stored.is_per_person ?? false } = typed;
  if (is_per_person && stored.kind === 'text') {
    const message = 'Only a question with choices can be asked of each person.';
    errors.push({ field: 'is_per_person', message });
  }
  return { values: { ...labels, is_required, is_per_person, choices }, errors };
}

/** A question's own fields, without what is counted or derived. */
export function wordingOf(question: Question): Omit<Question, 'id' | 'kind'> {
  const { label_en, label_bn, is_required, is_per_person } = question;
  const choices = question.choices.map(({ id, label_en, label_bn }) => ({
    id,
    label_en,
    label_bn,
  }));
  return { label_en, label_bn, is_required, is_per_person, choices };
}

/** `settleTranslations` for a question. A choice's Bangla is named `choices.{id}.label_bn`. */
export function settleLabels(
  stored: QuestionFields & Translated,
  typed: QuestionFields,
  stillRight?: string[],
): QuestionFields & Translated {
  const paths = ['', ...typed.choices.flatMap(({ id }) => (id ? `choices.${id}.` : []))];
  const settled = settleTranslations(
    paths.map((path) => ({ field: `${path}label_bn`, of: [`${path}label_en`] })),
    withChoicesById(stored),
    withChoicesById(typed),
    stillRight,
  );
  const choices = typed.choices.map(
    (choice) => (choice.id && settled.choices[choice.id]) || choice,
  );
  return { ...settled, choices };
}

export function withChoicesById<Fields extends Pick<QuestionFields, 'choices'>>(
  question: Fields,
): Omit<Fields, 'choices'> & { choices: Record<string, QuestionFields['choices'][number]> } {
  const entries = question.choices.flatMap((choice) => (choice.id ? [[choice.id, choice]] : []));
  return { ...question, choices: Object.fromEntries(entries) };
}

function choiceErrors(
  choices: QuestionFields['choices'],
  stored: Pick<Question, 'kind' | 'choices'>,
): FieldError[] {
  if (stored.kind === 'text' && choices.length > 0) {
    return [{ field: 'choices', message: 'A free-text question has no choices.' }];
  }
  if (stored.kind === 'choice' && choices.length < 2) {
    return [{ field: 'choices', message: 'Give at least two choices.' }];
  }
  return choices.flatMap((choice, index) => {
    if (choice.id && !stored.choices.some(({ id }) => id === choice.id)) {
      return { field: `choices.${index}.id`, message: 'This question has no such choice.' };
    }
    const repeated = (['id', 'label_en', 'label_bn'] as const).find(
      (name) => choice[name] && choices.findIndex((other) => other[name] === choice[name]) < index,
    );
    if (!repeated) return [];
    return { field: `choices.${index}.${repeated}`, message: 'This repeats an earlier choice.' };
  });
}
