import type { Answers, Question } from '@dawat/domain';
import { Button, Group, NativeSelect, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, type BodyOf, type ResponseOf, unwrap } from '../../api/client.ts';
import { CountInput } from '../../ui/CountInput.tsx';
import { editedFields } from '../../ui/drafts.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { countOf } from '../../ui/format.ts';
import { ANSWER_LABELS } from '../../ui/labels.ts';
import { useSave } from '../../ui/use-save.ts';

const STATUSES = ['accepted', 'declined', 'pending'] as const;

interface Draft {
  status: (typeof STATUSES)[number];
  party_size: number | null;
  answers: Answers;
}

interface Props {
  guest: ResponseOf<'getGuest'>;
  questions: Question[];
  onDone: () => void;
}

export function AnswerForm({ guest, questions, onDone }: Props): ReactNode {
  const form = useForm<Draft>({
    initialValues: toDraft(guest, questions),
    validate: {
      party_size: (size, { status }) =>
        status === 'accepted' && !size ? 'Say how many are coming.' : null,
    },
  });
  const { submit, isPending, error } = useSave(form, {
    save: (draft) =>
      unwrap(
        api.PUT('/api/admin/guests/{guest_id}/rsvp', {
          params: { path: { guest_id: guest.id } },
          body: toBody(draft, form.getInitialValues()),
        }),
      ),
    stales: ['guests', 'questions'],
    onSaved: onDone,
  });
  const isAboveSeats = (form.values.party_size ?? 0) > guest.max_party_size;
  return (
    <form onSubmit={submit} noValidate>
      <Stack gap="sm">
        <Radio.Group label="Their answer" {...form.getInputProps('status')}>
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
        <ErrorAlert error={error} />
        <Group gap="sm">
          <Button type="submit" size="xs" loading={isPending}>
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

function toDraft(guest: Props['guest'], questions: Question[]): Draft {
  const answers = Object.fromEntries(questions.map(({ id }) => [id, '']));
  for (const { question_id, choice_id, answer } of guest.answers) {
    answers[question_id] = choice_id ?? answer;
  }
  return {
    status: ['declined', 'cancelled'].includes(guest.rsvp_status) ? 'declined' : 'accepted',
    party_size: guest.party_size ?? guest.max_party_size,
    answers,
  };
}

function toBody({ status, party_size, answers }: Draft, before: Draft): BodyOf<'recordAnswer'> {
  if (status !== 'accepted') return { status };
  const edited = editedFields(before.answers, answers) as Answers;
  return { status, party_size: party_size ?? undefined, answers: edited };
}
