import { NO_RSVP, onlyParty, type Rsvp } from '@dawat/domain';
import { Button, Divider, Group, Radio, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useRef, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { isAlike, pick } from '../../ui/drafts.ts';
import { useUnsaved } from '../../ui/EditDialog.tsx';
import { SAID_LABELS } from '../../ui/labels.ts';
import { SaveProblem } from '../../ui/SaveProblem.tsx';
import { useEdit } from '../../ui/use-edit.ts';
import {
  type Asked,
  answerOf,
  type Draft,
  PARTY,
  type PartyDraft,
  STATUSES,
  sizeProblem,
  toBody,
  toDraft,
} from './answer-draft.ts';
import { wordsOf } from './answer-words.ts';
import { PartyFields } from './PartyFields.tsx';
import { QuestionFields } from './QuestionFields.tsx';

const DETAILS = [...PARTY, 'companion', 'answers', 'person_answers'];

const TIES = [
  { field: 'status', of: DETAILS },
  ...DETAILS.map((field) => ({ field, of: ['status'] })),
  [...PARTY],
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
        Object.entries(events).flatMap(([id, draft]) => {
          const problem = sizeProblem(draft);
          return problem ? [[`events.${id}.party_size`, problem]] : [];
        }),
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
    toDraft: ({ events }) => forEach((one) => toDraft(events[one.guest.event_id] as Rsvp, one)),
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

  /** The same people mostly come to everything, so a party carries on to later events that have none of their own. */
  function count(at: Asked, party: Partial<PartyDraft>): void {
    const before = pick(draftOf(at), PARTY);
    const follows = (one: Asked, draft: Draft): boolean =>
      asked.indexOf(one) > asked.indexOf(at) &&
      draft.status === 'accepted' &&
      !one.guest.party_size &&
      isAlike(pick(draft, PARTY), before);
    change((one, draft) => (one === at || follows(one, draft) ? { ...draft, ...party } : draft));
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
          const { guest, title } = one;
          const path = `events.${guest.event_id}`;
          const draft = draftOf(one);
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
                  change((each, typed) =>
                    each === one ? choosing(one, typed, chosen as Draft['status']) : typed,
                  )
                }
              >
                <Group mt={4} gap="sm">
                  {STATUSES.map((each) => (
                    <Radio
                      key={each}
                      value={each}
                      label={SAID_LABELS[each]}
                      styles={{ label: { paddingInlineStart: 6 } }}
                    />
                  ))}
                </Group>
              </Radio.Group>
              {draft.status === 'accepted' && (
                <>
                  <PartyFields
                    form={form}
                    asked={one}
                    draft={draft}
                    onChange={(party) => count(one, party)}
                  />
                  <QuestionFields form={form} asked={one} draft={draft} />
                </>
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

function savedOf(asked: Asked): Draft {
  return toDraft(answerOf(asked.guest), asked);
}

function takeFocus(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>('button, input:checked')?.focus();
  form?.scrollIntoView({ block: 'nearest' });
}

function choosing({ guest }: Asked, draft: Draft, status: Draft['status']): Draft {
  if (status !== 'accepted') return { ...draft, ...pick(NO_RSVP, PARTY), status };
  if (draft.party_size) return { ...draft, status };
  return {
    ...draft,
    ...pick(guest, PARTY),
    status,
    party_size: guest.party_size ?? onlyParty(guest),
  };
}
