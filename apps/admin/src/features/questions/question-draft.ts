import type { QuestionKind } from '@dawat/domain';
import { randomId } from '@mantine/hooks';
import type { BodyOf } from '../../api/client.ts';
import type { Question } from '../../api/questions.ts';
import { toDraft } from '../../ui/drafts.ts';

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
  choices: ChoiceDraft[];
}

export function blankChoice(): ChoiceDraft {
  return { key: randomId(), label_en: '', label_bn: '' };
}

export function toQuestionDraft(question?: Question): QuestionDraft {
  if (!question) {
    const choices = [blankChoice(), blankChoice()];
    return { kind: 'choice', label_en: '', label_bn: '', is_required: false, choices };
  }
  return {
    ...toDraft(question, ['kind', 'label_en', 'label_bn', 'is_required']),
    choices: question.choices.map((choice) => ({
      key: choice.id,
      ...toDraft(choice, ['id', 'label_en', 'label_bn']),
    })),
  };
}

export function toWording({ kind, choices, ...fields }: QuestionDraft): BodyOf<'replaceQuestion'> {
  return { ...fields, choices: kind === 'text' ? [] : choices.map(({ key, ...choice }) => choice) };
}
