import { type Answers, answerIn, onlyParty, type Question, type RsvpStatus } from '@dawat/domain';
import { Button, Group, NativeSelect, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, type BodyOf, type ResponseOf, unwrap } from '../../api/client.ts';
import { CountInput } from '../../ui/CountInput.tsx';
import { editedFields } from '../../ui/drafts.ts';
import type { FieldWords } from '../../ui/field-words.ts';
import { countOf } from '../../ui/format.ts';
import { ANSWER_LABELS } from '../../ui/labels.ts';
import { SaveProblem } from '../../ui/SaveProblem.tsx';
import { useEdit } from '../../ui/use-edit.ts';

const STATUSES = ['accepted', 'declined', 'pending'] as const;

interface Draft {
  status: (typeof STATUSES)[number];
  party_size: number | null;
  answers: Answers;
}

interface Stored {
  status: RsvpStatus;
  party_size: number | null;
  answers: Answers;
}

const TIES = [
  { field: 'status', of: ['party_size', 'answers'] },
  { field: 'party_size', of: ['status'] },
  { field: 'answers', of: ['status'] },
];

interface Props {
  guest: ResponseOf<'getGuest'>;
  questions: Question[];
  onDone: () => void;
}

export function AnswerForm({ guest, questions, onDone }: Props): ReactNode {
  const stored = answerOf(guest);
  const saved = toDraft(stored, questions);
  const choosing = (status: Draft['status']): Omit<Draft, 'answers'> => ({
    status,
    party_size: status === 'accepted' ? (saved.party_size ?? onlyParty(guest)) : null,
  });
  const form = useForm<Draft>({
    initialValues: {
      ...saved,
      ...choosing(saved.status === 'pending' ? 'accepted' : saved.status),
    },
    validate: {
      party_size: (size, { status }) =>
        status === 'accepted' && !size ? 'Say how many are coming.' : null,
    },
  });
  const saving = useEdit(form, {
    stored,
    toDraft: (answer) => toDraft(answer, questions),
    ties: TIES,
    words: {
      status: { label: 'Answer', show: (status: RsvpStatus) => ANSWER_LABELS[status] },
      party_size: { label: 'How many are coming', show: (size: number | null) => `${size ?? ''}` },
      ...Object.fromEntries(questions.map((one) => [`answers.${one.id}`, wordsOf(one)])),
    },
    save: ({ seen, base, draft }) =>
      unwrap(
        api.PUT('/api/admin/guests/{guest_id}/rsvp', {
          params: { path: { guest_id: guest.id } },
          body: { ...toBody(draft, base), seen },
        }),
      ),
    stales: ['guests', 'questions'],
    onSaved: onDone,
  });
  const isAboveSeats = (form.values.party_size ?? 0) > guest.max_party_size;
  return (
    <form onSubmit={saving.submit} noValidate>
      <Stack gap="sm">
        <Radio.Group
          label="Their answer"
          {...form.getInputProps('status')}
          onChange={(status) => form.setValues(choosing(status as Draft['status']))}
        >
          <Group mt={4}>
            {STATUSES.map((status) => (
              <Radio key={status} value={status} label={ANSWER_LABELS[status]} />
            ))}
          </Group>
        </Radio.Group>
        {form.values.status === 'accepted' && (
          <>
            <CountInput
              label="How many are coming"
              description={`${isAboveSeats ? 'More than the ' : ''}${countOf(guest.max_party_size, 'seat')} offered.`}
              {...form.getInputProps('party_size')}
            />
            {questions.map(({ id, kind, label_en, choices }) => {
              const field = { label: label_en, ...form.getInputProps(`answers.${id}`) };
              if (kind === 'text') return <Textarea key={id} autosize {...field} />;
              const data = choices.map((choice) => ({ value: choice.id, label: choice.label_en }));
              return (
                <NativeSelect
                  key={id}
                  data={[{ value: '', label: 'Not asked' }, ...data]}
                  {...field}
                />
              );
            })}
          </>
        )}
        <SaveProblem saving={saving} />
        <Group gap="sm">
          <Button type="submit" size="xs" loading={saving.isPending}>
            Save answer
          </Button>
          <Text size="xs" c="dimmed">
            No mail is sent.
          </Text>
        </Group>
      </Stack>
    </form>
  );
}

function answerOf({ rsvp_status, party_size, answers }: Props['guest']): Stored {
  const given = answers.map((one) => [one.question_id, one.choice_id ?? one.answer]);
  return { status: rsvp_status, party_size, answers: Object.fromEntries(given) };
}

function toDraft({ status, party_size, answers }: Stored, questions: Question[]): Draft {
  return {
    status: status === 'cancelled' ? 'declined' : status,
    party_size,
    answers: { ...Object.fromEntries(questions.map(({ id }) => [id, ''])), ...answers },
  };
}

function wordsOf(question: Question): FieldWords<string> {
  return { label: question.label_en, show: (answer) => answerIn(question, answer, 'en') };
}

function toBody({ status, party_size, answers }: Draft, before: Draft): BodyOf<'recordAnswer'> {
  if (status !== 'accepted') return { status };
  const edited = editedFields(before.answers, answers) as Answers;
  return { status, party_size: party_size ?? undefined, answers: edited };
}
