import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { DuplicateList } from '../features/guests/duplicates/DuplicateList.tsx';
import { Page } from '../ui/Page.tsx';

export default function DuplicatesPage(): ReactNode {
  const { eventId } = useParams();
  return (
    <Page
      narrow
      title="Possible duplicates"
      description="A merge makes one household of two, for all their events."
      actions={
        <Button
          component={Link}
          to={eventId ? `/guests?event_id=${eventId}` : '/guests'}
          variant="default"
        >
          Back to guests
        </Button>
      }
    >
      <DuplicateList eventId={eventId} />
    </Page>
  );
}
