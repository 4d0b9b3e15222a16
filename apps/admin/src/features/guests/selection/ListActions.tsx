import { DAYS_TO_UNDO } from '@dawat/domain';
import { Button, Group, Radio, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { type Event, eventsQuery, titleOf } from '../../../api/events.ts';
import { guestIdsAt } from '../../../api/households.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { takeOffList } from '../../../ui/take-off.ts';
import { useAction } from '../../../ui/use-action.ts';
import { nounOf, type Selected } from './selected.ts';

/** Offered only while there is an event left to put them on. */
export function PutOnList({ eventId, ids, onDone }: Selected): ReactNode {
  const events = useQuery(eventsQuery).data ?? [];
  const from = events.find(({ id }) => id === eventId);
  async function put({ id, title_en }: Event): Promise<void> {
    const params = { path: { event_id: id } };
    const counts = await unwrap(
      eventId
        ? api.POST('/api/admin/events/{event_id}/linked-guests', {
            params,
            body: { guest_ids: ids },
          })
        : api.POST('/api/admin/events/{event_id}/households', {
            params,
            body: { household_ids: ids },
          }),
    );
    notifications.show({ message: describe(counts, nounOf(eventId), title_en) });
    if (!eventId) onDone();
  }
  return (
    <ForEvent
      count={ids.length}
      label={eventId ? 'Invite to another event' : 'Put on a list'}
      title={`Put ${countOf(ids.length, nounOf(eventId))} on a list`}
      events={events.filter(
        (to) => to !== from && !to.called_off_at && to.is_sample === (from ?? to).is_sample,
      )}
      explanation="They get the seats that they have elsewhere. Nothing is sent yet."
      confirm="Add to the list"
      act={put}
    />
  );
}

/** For a selection of households. */
export function TakeOffList({ ids, onDone }: Selected): ReactNode {
  async function takeOff(event: Event): Promise<void> {
    const guestIds = await guestIdsAt(event.id, ids);
    if (guestIds.length === 0) throw new Error('None of them is on this list.');
    await takeOffList(event, guestIds);
    onDone();
  }
  return (
    <ForEvent
      count={ids.length}
      label="Take off a list"
      title={`Take ${countOf(ids.length, 'household')} off a list`}
      events={useQuery(eventsQuery).data ?? []}
      explanation={`This includes any who were invited or have answered. You can undo it for ${DAYS_TO_UNDO} days.`}
      confirm="Take off the list"
      act={takeOff}
    />
  );
}

interface ForEventProps {
  count: number;
  label: string;
  title: string;
  events: Event[];
  explanation: string;
  confirm: string;
  act: (event: Event) => Promise<void>;
}

function ForEvent({
  count,
  label,
  title,
  events,
  explanation,
  confirm,
  act,
}: ForEventProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [chosenId, setChosenId] = useState<string>();
  const chosen = events.find(({ id }) => id === chosenId) ?? events[0];
  const close = (): void => setOpen(false);
  const action = useAction((event: Event) => act(event).then(close), ['guests']);
  if (!chosen) return null;
  return (
    <>
      <SelectionButton count={count} onClick={() => setOpen(true)}>
        {label}
      </SelectionButton>
      {isOpen && (
        <EditDialog title={title} onClose={close}>
          <Stack>
            <Radio.Group label="Which event?" value={chosen.id} onChange={setChosenId}>
              <Stack gap="xs" mt="xs">
                {events.map((event) => (
                  <Radio key={event.id} value={event.id} label={titleOf(event)} />
                ))}
              </Stack>
            </Radio.Group>
            <Text size="sm" c="dimmed">
              {explanation}
            </Text>
            <ErrorAlert error={action.error} />
            <Group justify="flex-end">
              <Button variant="default" onClick={close}>
                Cancel
              </Button>
              <Button loading={action.isPending} onClick={() => action.mutate(chosen)}>
                {confirm}
              </Button>
            </Group>
          </Stack>
        </EditDialog>
      )}
    </>
  );
}

function describe(
  { added, already_listed, missing }: ResponseOf<'inviteOn'>,
  noun: string,
  title: string,
): string {
  return [
    `${countOf(added, noun)} added to ${title}.`,
    already_listed > 0 && `${formatCount(already_listed)} already on its list.`,
    missing > 0 && `${formatCount(missing)} deleted meanwhile.`,
  ]
    .filter(Boolean)
    .join(' ');
}
