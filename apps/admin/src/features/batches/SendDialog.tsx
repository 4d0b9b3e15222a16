import type { ReactNode } from 'react';
import type { Event } from '../../api/events.ts';
import { BatchDialog } from './BatchDialog.tsx';

interface Props {
  event: Event;
  guestIds: string[];
  onClose: () => void;
}

/** Mount it when it opens: each mounting is a new batch, of the guests selected at that moment. */
export function SendDialog({ event, guestIds, onClose }: Props): ReactNode {
  return (
    <BatchDialog
      start={{ eventId: event.id, eventTitle: event.title_en, guestIds, kind: 'invitation' }}
      onClose={onClose}
    />
  );
}
