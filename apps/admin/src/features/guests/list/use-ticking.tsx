import { DAYS_TO_UNDO } from '@dawat/domain';
import { Button, Group, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useCallback, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { type Household, type ListedGuest, whatIsLost } from '../../../api/households.ts';
import { refresh } from '../../../api/query-client.ts';
import { useHolds } from '../../../api/session.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { takeOffList } from '../../../ui/take-off.ts';

export interface Ticking {
  /** Puts the household on the event's list, or takes it off. */
  tick: (household: Household, event: Event) => void;
  /** By household and event, the ticks that are on their way. */
  pending: Record<string, Record<string, boolean | undefined> | undefined>;
  /** The dialog that asks first, while it does. */
  question: ReactNode;
}

interface Cell {
  household: Household;
  event: Event;
  guest: ListedGuest | undefined;
}

export function useTicking(): Ticking {
  const seesUnlisted = useHolds('household.delete');
  const [pending, setPending] = useState<Ticking['pending']>({});
  const [asked, setAsked] = useState<Cell & { reason: string }>();
  const show = useCallback(
    ({ household: { id }, event }: Cell, isTicked?: boolean): void =>
      setPending((all) => ({ ...all, [id]: { ...all[id], [event.id]: isTicked } })),
    [],
  );
  const { mutate } = useMutation({
    async mutationFn(cell: Cell & { reason?: string }) {
      const reason = cell.guest && !cell.reason && (await whatIsLostNow(cell.guest));
      if (reason) setAsked({ ...cell, reason });
      else await toggle(cell);
    },
    onMutate: (cell) => show(cell, !cell.guest),
    onError: ({ message }) => void notifications.show({ color: 'red', message }),
    onSettled: (_, __, cell) => refresh(['guests']).then(() => show(cell)),
  });

  const tick = useCallback(
    (household: Household, event: Event): void => {
      const guest = household.guests.find(({ event_id }) => event_id === event.id);
      const cell = { household, event, guest };
      const isLastSeen = !seesUnlisted && household.guests.length === 1;
      const reason = guest && (whatIsLost(guest) ?? (isLastSeen && 'You will no longer see them.'));
      if (reason) {
        setAsked({ ...cell, reason });
        return;
      }
      // At once, or the box would spring back until the request has started.
      show(cell, !guest);
      mutate(cell);
    },
    [mutate, show, seesUnlisted],
  );

  const close = (): void => setAsked(undefined);
  const question = asked && (
    <EditDialog
      centered
      title={`Take them off the list for ${asked.event.title_en}?`}
      onClose={close}
    >
      <Stack>
        <Text size="sm">
          <b>{asked.household.name}.</b> {asked.reason} Their link will no longer open this event.
          You can undo this for {DAYS_TO_UNDO} days.
        </Text>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" data-autofocus onClick={close}>
            Keep them
          </Button>
          <Button
            color="red"
            onClick={() => {
              mutate(asked);
              close();
            }}
          >
            Take off the list
          </Button>
        </Group>
      </Stack>
    </EditDialog>
  );
  return { tick, pending, question };
}

/** They may have been invited, or have answered, since the list was drawn. */
async function whatIsLostNow({ id, household_id }: ListedGuest): Promise<string | null> {
  const params = { path: { household_id } };
  const { guests } = await unwrap(api.GET('/api/admin/households/{household_id}', { params }));
  const guest = guests.find((each) => each.id === id);
  return guest ? whatIsLost(guest) : null;
}

async function toggle({ household, event, guest }: Cell): Promise<void> {
  if (guest) return takeOffList(event, [guest.id], household.name);
  const params = { path: { household_id: household.id, event_id: event.id } };
  await unwrap(
    api.PUT('/api/admin/households/{household_id}/events/{event_id}', { params, body: {} }),
  );
}
