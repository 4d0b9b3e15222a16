import type { Question as AskedQuestion, QuestionKind, Translation } from '@dawat/domain';
import { randomId } from '@mantine/hooks';
import type { BodyOf } from '../../../api/client.ts';
import { toDraft } from '../../../ui/drafts.ts';

interface ChoiceDraft {
  key: string;
  id?: string;
  label_en: string;
  label_bn: string;
}

export interface QuestionDraft {
  kind: QuestionKind;
  label_en: string;
  label_bn: string;
  is_required: boolean;
  is_per_person: boolean;
  choices: ChoiceDraft[];
}

export type Wording = Omit<AskedQuestion, 'id' | 'kind'>;

export const LABEL: Translation = { field: 'label_bn', of: ['label_en'] };

export function blankChoice(): ChoiceDraft {
  return { key: randomId(), label_en: '', label_bn: '' };
}

export function blankQuestion(): QuestionDraft {
  const choices = [blankChoice(), blankChoice()];
  return {
    kind: 'choice',
    label_en: '',
    label_bn: '',
    is_required: false,
    is_per_person: false,
    choices,
  };
}

export function toQuestionDraft(question: Wording): QuestionDraft {
  return {
    kind: question.choices.length > 0 ? 'choice' : 'text',
    ...toDraft(question, ['label_en', 'label_bn', 'is_required', 'is_per_person']),
    choices: question.choices.map((choice) => ({
      key: choice.id,
      ...toDraft(choice, ['id', 'label_en', 'label_bn']),
    })),
  };
}

/** A choice that someone else has deleted from `seen` is made afresh. */
export function toBody(
  { kind, choices, ...fields }: QuestionDraft,
  seen: Wording,
): Omit<BodyOf<'addQuestion'>, 'kind'> {
  const typed = choices.map(({ key, id, ...labels }) => ({
    ...labels,
    id: seen.choices.find((choice) => choice.id === id)?.id,
  }));
  return kind === 'text'
    ? { ...fields, is_per_person: false, choices: [] }
    : { ...fields, choices: typed };
}

export function translationsOf({ choices }: QuestionDraft): (Translation & { path?: string })[] {
  const ofChoices = choices.map(({ key }, index) => ({
    field: `choices.${key}.label_bn`,
    of: [`choices.${key}.label_en`],
    path: `choices.${index}.label_bn`,
  }));
  return [LABEL, ...ofChoices.filter((_, index) => choices[index]?.id)];
}

export function describeChoices(choices: ChoiceDraft[]): string {
  return choices
    .map(({ label_en, label_bn }) => (label_bn ? `${label_en} (${label_bn})` : label_en))
    .join(', ');
}
