import { Alert, Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { changeAudienceQuery } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';

export function NotYetTold({ eventId }: { eventId: string }): ReactNode {
  const { data, error } = useQuery(changeAudienceQuery(eventId));
  if (!data?.not_yet_told) return <ErrorAlert error={error} />;
  return (
    <Alert color="orange">
      The time or venue has changed:{' '}
      <Anchor component={Link} to={`/guests?event_id=${eventId}&change=not_yet_told`} inherit>
        {countOf(data.not_yet_told, 'guest')} not yet told
      </Anchor>
      . Mail them again, or tell them yourself and mark them.
    </Alert>
  );
}
