import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { DuplicateList } from '../features/guests/duplicates/DuplicateList.tsx';
import { Page } from '../ui/Page.tsx';

export default function DuplicatesPage(): ReactNode {
  const { eventId = '' } = useParams();
  return (
    <Page
      narrow
      title="Possible duplicates"
      description="A merge keeps both links, the later answer and all mail. Details that differ go to the note."
      actions={
        <Button component={Link} to={`/guests?event_id=${eventId}`} variant="default">
          Back to guests
        </Button>
      }
    >
      <DuplicateList eventId={eventId} />
    </Page>
  );
}
