import { Modal } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { api, type BodyOf, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { GuestForm } from './GuestForm.tsx';

interface Props {
  event: Event;
  onClose: () => void;
}

export function AddGuestDialog({ event, onClose }: Props): ReactNode {
  async function add(body: BodyOf<'addGuest'>): Promise<void> {
    const params = { path: { event_id: event.id } };
    const { name } = await unwrap(
      api.POST('/api/admin/events/{event_id}/guests', { params, body }),
    );
    notifications.show({ message: `${name} is on the list.` });
  }
  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      size="lg"
      title={`Add a guest to ${event.title_en}`}
    >
      <GuestForm eventId={event.id} save={add} onSaved={onClose} />
    </Modal>
  );
}
