import { answerIn, onlyParty, type RsvpStatus } from '@dawat/domain';
import {
  Button,
  Divider,
  Group,
  NativeSelect,
  Radio,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useRef, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { CountInput } from '../../ui/CountInput.tsx';
import { isAlike } from '../../ui/drafts.ts';
import { useUnsaved } from '../../ui/EditDialog.tsx';
import type { FieldWords } from '../../ui/field-words.ts';
import { countOf } from '../../ui/format.ts';
import { ANSWER_LABELS } from '../../ui/labels.ts';
import { SaveProblem } from '../../ui/SaveProblem.tsx';
import { useEdit } from '../../ui/use-edit.ts';
import {
  type Asked,
  answerOf,
  type Draft,
  STATUSES,
  type Stored,
  toBody,
  toDraft,
} from './answer-draft.ts';

const TIES = [
  { field: 'status', of: ['party_size', 'answers'] },
  { field: 'party_size', of: ['status'] },
  { field: 'answers', of: ['status'] },
];

/** By event id. */
type ByEvent<Value> = { events: Record<string, Value> };

interface Props {
  householdId: string;
  asked: Asked[];
  onDone: () => void;
}

export function AnswerForm({ householdId, asked, onDone }: Props): ReactNode {
  const isOne = asked.length === 1;
  const forEach = <Value,>(read: (one: Asked) => Value): ByEvent<Value> => ({
    events: Object.fromEntries(asked.map((one) => [one.guest.event_id, read(one)])),
  });
  const form = useForm<ByEvent<Draft>>({
    initialValues: forEach((one) => {
      const saved = savedOf(one);
      return isOne && saved.status === 'pending' ? choosing(one, saved, 'accepted') : saved;
    }),
    validate: ({ events }) =>
      Object.fromEntries(
        Object.entries(events)
          .filter(([, { status, party_size }]) => status === 'accepted' && !party_size)
          .map(([id]) => [`events.${id}.party_size`, 'Say how many are coming.']),
      ),
  });
  const draftOf = ({ guest }: Asked): Draft => form.getValues().events[guest.event_id] as Draft;
  const change = (read: (one: Asked, draft: Draft) => Draft): void => {
    form.setValues(forEach((one) => read(one, draftOf(one))));
    form.clearErrors();
  };
  // An answer that was only suggested is unsaved too, until a save finds a newer one to rest on.
  const [suggested] = useState(form.getInitialValues);
  const initial = form.getInitialValues();
  const isDirty = !isAlike(form.values, initial === suggested ? forEach(savedOf) : initial);
  const afterSaving = useRef<() => void>(undefined);

  const saving = useEdit(form, {
    stored: forEach(({ guest }) => answerOf(guest)),
    toDraft: ({ events }) =>
      forEach(({ guest, questions }) => toDraft(events[guest.event_id] as Stored, questions)),
    ties: TIES,
    words: Object.fromEntries(asked.flatMap((one) => wordsOf(one, isOne))),
    async save({ seen, base, draft }) {
      const edited = Object.entries(draft.events)
        .filter(([id, answer]) => !isAlike(answer, base.events[id]))
        .map(([id, answer]) => [id, toBody(answer, base.events[id] as Draft)]);
      if (edited.length === 0) return;
      await unwrap(
        api.PUT('/api/admin/households/{household_id}/rsvp', {
          params: { path: { household_id: householdId } },
          body: { events: Object.fromEntries(edited), seen },
        }),
      );
    },
    stales: ['guests', 'questions'],
    onSaved() {
      onDone();
      afterSaving.current?.();
    },
  });
  useUnsaved(isDirty, (onSaved) => {
    afterSaving.current = onSaved;
    saving.submit();
  });

  /** The same people mostly come to everything, so a number carries on to later events that have none of their own. */
  function count(at: Asked, size: number | null): void {
    const before = draftOf(at).party_size;
    const follows = (one: Asked, { status, party_size }: Draft): boolean =>
      asked.indexOf(one) > asked.indexOf(at) &&
      status === 'accepted' &&
      !one.guest.party_size &&
      party_size === before;
    change((one, draft) =>
      one === at || follows(one, draft) ? { ...draft, party_size: size } : draft,
    );
  }

  return (
    <form ref={takeFocus} onSubmit={saving.submit} noValidate aria-label="Their answer">
      <Stack gap="sm">
        {!isOne && (
          <Group gap="xs">
            {(['accepted', 'declined'] as const).map((status) => (
              <Button
                key={status}
                size="xs"
                variant="default"
                onClick={() => change((one, draft) => choosing(one, draft, status))}
              >
                {status === 'accepted' ? 'Coming to all' : 'Declined all'}
              </Button>
            ))}
          </Group>
        )}
        {asked.map((one) => {
          const { guest, title, questions } = one;
          const path = `events.${guest.event_id}`;
          const { status, party_size } = draftOf(one);
          return (
            <Stack
              key={guest.id}
              data-path={path}
              gap={6}
              role="group"
              aria-label={`Answer for ${title}`}
            >
              <Radio.Group
                label={isOne ? 'Their answer' : title}
                {...form.getInputProps(`${path}.status`)}
                error={form.errors[path] ?? form.errors[`${path}.status`]}
                onChange={(chosen) =>
                  change((each, draft) =>
                    each === one ? choosing(one, draft, chosen as Draft['status']) : draft,
                  )
                }
              >
                <Group mt={4} gap="sm">
                  {STATUSES.map((each) => (
                    <Radio
                      key={each}
                      value={each}
                      label={ANSWER_LABELS[each]}
                      styles={{ label: { paddingInlineStart: 6 } }}
                    />
                  ))}
                </Group>
              </Radio.Group>
              {status === 'accepted' && (
                <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
                  <CountInput
                    label="How many are coming"
                    description={`${(party_size ?? 0) > guest.max_party_size ? 'More than the ' : ''}${countOf(guest.max_party_size, 'seat')} offered.`}
                    {...form.getInputProps(`${path}.party_size`)}
                    onChange={(size) => count(one, size)}
                  />
                  {questions.map(({ id, kind, label_en, choices }) => {
                    const field = {
                      label: label_en,
                      ...form.getInputProps(`${path}.answers.${id}`),
                    };
                    if (kind === 'text') return <Textarea key={id} autosize {...field} />;
                    const data = choices.map((choice) => ({
                      value: choice.id,
                      label: choice.label_en,
                    }));
                    return (
                      <NativeSelect
                        key={id}
                        data={[{ value: '', label: 'Not asked' }, ...data]}
                        {...field}
                      />
                    );
                  })}
                </SimpleGrid>
              )}
              <Divider mt={4} />
            </Stack>
          );
        })}
        <SaveProblem saving={saving} />
        <Group gap="xs">
          <Button type="submit" size="xs" loading={saving.isPending}>
            Save answer
          </Button>
          <Button variant="default" size="xs" onClick={onDone}>
            Cancel
          </Button>
          <Text size="xs" c="dimmed">
            No mail is sent.
          </Text>
        </Group>
      </Stack>
    </form>
  );
}

function savedOf({ guest, questions }: Asked): Draft {
  return toDraft(answerOf(guest), questions);
}

function takeFocus(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>('button, input:checked')?.focus();
  form?.scrollIntoView({ block: 'nearest' });
}

function choosing({ guest }: Asked, draft: Draft, status: Draft['status']): Draft {
  const party_size = draft.party_size ?? guest.party_size ?? onlyParty(guest);
  return { ...draft, status, party_size: status === 'accepted' ? party_size : null };
}

function wordsOf(
  { guest, title, questions }: Asked,
  isOne: boolean,
): [string, FieldWords<never>][] {
  const named = (
    field: string,
    label: string,
    show: FieldWords<never>['show'],
  ): [string, FieldWords<never>] => [
    `events.${guest.event_id}.${field}`,
    { label: isOne ? label : `${title}: ${label}`, show },
  ];
  return [
    named('status', 'Answer', (status: RsvpStatus) => ANSWER_LABELS[status]),
    named('party_size', 'How many are coming', (size: number | null) => `${size ?? ''}`),
    ...questions.map((one) =>
      named(`answers.${one.id}`, one.label_en, (answer: string) => answerIn(one, answer, 'en')),
    ),
  ];
}
