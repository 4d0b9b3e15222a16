import { withChoicesById, wordingOf } from '@dawat/domain';
import { Button, Checkbox, Group, Modal, Radio, Stack, TextInput } from '@mantine/core';
import { type UseFormReturnType, useForm } from '@mantine/form';
import { type ReactNode, useRef, useState } from 'react';
import { api, hasCode, unwrap } from '../../../api/client.ts';
import type { Question } from '../../../api/questions.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { SaveProblem } from '../../../ui/SaveProblem.tsx';
import { Doubts, Translated } from '../../../ui/Translated.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { type Edit, useEdit } from '../../../ui/use-edit.ts';
import { useTranslations } from '../../../ui/use-translations.ts';
import { ChoiceFields } from './ChoiceFields.tsx';
import {
  blankQuestion,
  describeChoices,
  LABEL,
  type QuestionDraft,
  toBody,
  toQuestionDraft,
  translationsOf,
  type Wording,
} from './question-draft.ts';

interface Props {
  eventId: string;
  /** Absent for a new question. */
  question?: Question;
  onClose: () => void;
}

const UNWORDED: Wording = {
  label_en: '',
  label_bn: null,
  is_required: false,
  is_per_person: false,
  choices: [],
};
const PATH = '/api/admin/questions/{question_id}';

export function QuestionDialog({ eventId, question, onClose }: Props): ReactNode {
  const form: UseFormReturnType<QuestionDraft> = useForm({
    initialValues: question ? toQuestionDraft(question) : blankQuestion(),
    validate: (values) => translations.errors(values),
  });
  const translations = useTranslations(form, {
    translations: translationsOf(form.values),
    earlier: question?.earlier_texts ?? {},
    asNamed: withChoicesById,
  });
  // A warning, and leave to erase, hold only for the choices that were then removed.
  const removedFrom = (base: QuestionDraft, { choices }: QuestionDraft): string =>
    base.choices.flatMap(({ id }) => (choices.some((one) => one.id === id) ? [] : id)).join();
  const removed = removedFrom(form.getInitialValues(), form.values);
  const [warnedOf, setWarnedOf] = useState<string>();
  const erasable = useRef<string>(undefined);
  const paramsOf = ({ id }: Question, erase_answers: boolean) => ({
    path: { question_id: id },
    query: { erase_answers },
  });

  function save({ seen, base, draft }: Edit<Wording, QuestionDraft>): Promise<Question> {
    const body = toBody(draft, seen);
    setWarnedOf(removedFrom(base, draft));
    if (question) {
      return unwrap(
        api.PUT(PATH, {
          params: paramsOf(question, erasable.current === removedFrom(base, draft)),
          body: { ...body, seen, still_right: translations.stillRight(draft) },
        }),
      );
    }
    return unwrap(
      api.POST('/api/admin/events/{event_id}/questions', {
        params: { path: { event_id: eventId } },
        body: { ...body, kind: draft.kind },
      }),
    );
  }

  const saving = useEdit(form, {
    stored: question ? wordingOf(question) : UNWORDED,
    toDraft: toQuestionDraft,
    ties: [LABEL],
    words: { choices: { label: 'Choices', show: describeChoices } },
    save,
    stales: ['questions'],
    onSaved: onClose,
  });
  const closing = { onSuccess: onClose };
  const deletion = useAction(
    async (mayErase: boolean) =>
      question && unwrap(api.DELETE(PATH, { params: paramsOf(question, mayErase) })),
    ['questions'],
  );

  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={!form.isDirty()}
      size="lg"
      title={question ? 'Edit question' : 'Add a question'}
    >
      <form onSubmit={saving.submit}>
        <Doubts value={translations.doubtAbout}>
          <Stack>
            <TextInput
              label="Question"
              description={
                question && 'Answers stay with a question or choice that is reworded or moved.'
              }
              data-autofocus
              {...form.getInputProps('label_en')}
            />
            <Translated field="label_bn">
              <TextInput label="Question in Bangla" lang="bn" {...form.getInputProps('label_bn')} />
            </Translated>
            {!question && (
              <Radio.Group label="Guests answer with" {...form.getInputProps('kind')}>
                <Group mt={4}>
                  <Radio value="choice" label="One of some choices" />
                  <Radio value="text" label="Free text" />
                </Group>
              </Radio.Group>
            )}
            {form.values.kind === 'choice' && <ChoiceFields form={form} />}
            {form.values.kind === 'choice' && (
              <Checkbox
                label="Ask each person who is coming"
                description={`As for a meal. Otherwise one choice counts for the whole party.${question?.answer_count ? ' Answers already given stay as they are.' : ''}`}
                {...form.getInputProps('is_per_person', { type: 'checkbox' })}
              />
            )}
            <Checkbox
              label="Guests must answer this to accept"
              {...form.getInputProps('is_required', { type: 'checkbox' })}
            />
            {saving.clash && <SaveProblem saving={saving} />}
            <Objection
              error={removed === warnedOf ? saving.error : null}
              onErase={() => {
                erasable.current = removed;
                saving.submit();
              }}
            >
              Save and erase
            </Objection>
            <Objection error={deletion.error} onErase={() => deletion.mutate(true, closing)}>
              Delete and erase
            </Objection>
            <Group justify="space-between">
              <Button type="submit" loading={saving.isPending}>
                Save question
              </Button>
              {question && (
                <Button
                  variant="outline"
                  color="red"
                  loading={deletion.isPending}
                  onClick={() => deletion.mutate(false, closing)}
                >
                  Delete
                </Button>
              )}
            </Group>
          </Stack>
        </Doubts>
      </form>
    </Modal>
  );
}

interface ObjectionProps {
  error: Error | null;
  onErase: () => void;
  children: string;
}

/** The server counts the answers at stake, since guests may have answered while this was open. */
function Objection({ error, onErase, children }: ObjectionProps): ReactNode {
  return (
    <ErrorAlert error={error}>
      {hasCode(error, 'has_answers') && (
        <Button mt="sm" size="xs" color="red" display="block" onClick={onErase}>
          {children}
        </Button>
      )}
    </ErrorAlert>
  );
}
