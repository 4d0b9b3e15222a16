import { Button, Checkbox, Group, Modal, Radio, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, hasCode, unwrap } from '../../api/client.ts';
import type { Question } from '../../api/questions.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useSave } from '../../ui/use-save.ts';
import { ChoiceFields } from './ChoiceFields.tsx';
import { type QuestionDraft, toQuestionDraft, toWording } from './question-draft.ts';

interface Props {
  eventId: string;
  /** Absent for a new question. */
  question?: Question;
  onClose: () => void;
}

const PATH = '/api/admin/questions/{question_id}';

export function QuestionDialog({ eventId, question, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: toQuestionDraft(question) });
  // A warning is about the choices that were sent, and lapses when another is removed.
  const keptCount = form.values.choices.filter(({ id }) => id).length;
  const [sentCount, setSentCount] = useState(keptCount);
  const paramsOf = ({ id }: Question, erase_answers: boolean) => ({
    path: { question_id: id },
    query: { erase_answers },
  });

  function save(draft: QuestionDraft, mayErase = false): Promise<Question> {
    const body = toWording(draft);
    setSentCount(keptCount);
    if (question) return unwrap(api.PUT(PATH, { params: paramsOf(question, mayErase), body }));
    return unwrap(
      api.POST('/api/admin/events/{event_id}/questions', {
        params: { path: { event_id: eventId } },
        body: { ...body, kind: draft.kind },
      }),
    );
  }

  const saving = useSave(form, {
    save: (draft) => save(draft),
    stales: ['questions'],
    onSaved: onClose,
  });
  const closing = { onSuccess: onClose };
  const erasing = useAction(() => save(form.getValues(), true), ['questions']);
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
        <Stack>
          <TextInput
            label="Question"
            description={
              question && 'Answers stay with a question or choice that is reworded or moved.'
            }
            data-autofocus
            {...form.getInputProps('label_en')}
          />
          <TextInput label="Question in Bangla" lang="bn" {...form.getInputProps('label_bn')} />
          {!question && (
            <Radio.Group label="Guests answer with" {...form.getInputProps('kind')}>
              <Group mt={4}>
                <Radio value="choice" label="One of some choices" />
                <Radio value="text" label="Free text" />
              </Group>
            </Radio.Group>
          )}
          {form.values.kind === 'choice' && <ChoiceFields form={form} />}
          <Checkbox
            label="Guests must answer this to accept"
            {...form.getInputProps('is_required', { type: 'checkbox' })}
          />
          <Objection
            error={keptCount === sentCount ? (erasing.error ?? saving.error) : null}
            onErase={() => erasing.mutate(undefined, closing)}
          >
            Save and erase
          </Objection>
          <Objection error={deletion.error} onErase={() => deletion.mutate(true, closing)}>
            Delete and erase
          </Objection>
          <Group justify="space-between">
            <Button type="submit" loading={saving.isPending || erasing.isPending}>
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
