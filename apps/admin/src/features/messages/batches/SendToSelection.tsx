import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconSend } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Event } from '../../../api/events.ts';
import { guestIdsAt } from '../../../api/households.ts';
import { EventMenu } from '../../../ui/EventMenu.tsx';
import { formatCount } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import { BatchDialog } from './BatchDialog.tsx';

interface Props {
  /** With one, the ids are of its guests. Without, they are of households, and it asks for the event. */
  event: Event | undefined;
  ids: string[];
  label: ReactNode;
  /** For when an event is chosen and nobody is selected. */
  onOpenEvent: (eventId: string) => void;
}

export function SendToSelection({ event, ids, label, onOpenEvent }: Props): ReactNode {
  const [start, setStart] = useState<Addressees>();
  const compose = ({ id, title_en }: Event, guestIds: string[]): void =>
    setStart({ eventId: id, name: title_en, guestIds, kind: 'invitation' });
  const narrowing = useMutation({
    async mutationFn(chosen: Event) {
      const obstacle = obstacleToSending(chosen, ids.length);
      if (obstacle) throw new Error(obstacle);
      const guestIds = await guestIdsAt(chosen.id, ids);
      if (guestIds.length === 0)
        throw new Error(`None of them is on the list for ${chosen.title_en}.`);
      compose(chosen, guestIds);
    },
    onError: ({ message }) => void notifications.show({ color: 'orange', message }),
  });

  const count = ids.length > 0 ? ` (${formatCount(ids.length)})` : '';
  const look = {
    leftSection: <IconSend size={16} aria-hidden />,
    'aria-label': `Send invitations${count}`,
    children: (
      <span>
        {label}
        {count}
      </span>
    ),
  };
  return (
    <>
      {event ? (
        <Button
          {...look}
          disabled={obstacleToSending(event, ids.length) !== null}
          aria-describedby="obstacle"
          onClick={() => compose(event, ids)}
        />
      ) : (
        <EventMenu
          isOffered={({ called_off_at }) => !called_off_at}
          onChoose={(chosen) =>
            ids.length > 0 ? narrowing.mutate(chosen) : onOpenEvent(chosen.id)
          }
        >
          <Button {...look} loading={narrowing.isPending} />
        </EventMenu>
      )}
      {start && <BatchDialog start={start} onClose={() => setStart(undefined)} />}
    </>
  );
}

export function obstacleToSending(event: Event, selected: number): string | null {
  if (event.called_off_at) return 'This event is called off, so nothing can be sent.';
  if (event.needs_hosts) return "Fill in the event's host details before sending.";
  return selected === 0 ? 'Select the guests to send to.' : null;
}
