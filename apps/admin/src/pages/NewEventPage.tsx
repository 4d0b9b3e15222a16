import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { NewEventForm } from '../features/wedding/events/NewEventForm.tsx';
import { Page } from '../ui/Page.tsx';

export default function NewEventPage(): ReactNode {
  const navigate = useNavigate();
  return (
    <Page title="New event" description="One ceremony, with its own guests and hosts." narrow>
      <NewEventForm onCreated={({ id }) => navigate(`/guests?event_id=${id}`)} />
    </Page>
  );
}
