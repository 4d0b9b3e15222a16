import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import type { Event } from '../../api/events.ts';
import { useHolds } from '../../api/session.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useAction } from '../../ui/use-action.ts';

/** Offers the sample to a new install, and its removal while it is there. */
export function SampleOffer({ events }: { events: Event[] }): ReactNode {
  const hasSample = events.some((event) => event.is_sample);
  const toggle = useAction(
    () => unwrap(hasSample ? api.DELETE('/api/admin/sample') : api.POST('/api/admin/sample')),
    ['events', 'guests', 'wedding'],
  );
  if (!useHolds('wedding.edit') || (!hasSample && events.length > 0)) return null;
  return (
    <>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {hasSample
            ? 'Sample guests are invented, and mail for a sample event only ever reaches the outbox.'
            : 'To try things first, add four events with 1,500 invented guests.'}
        </Text>
        <Button
          variant="default"
          size="xs"
          loading={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {hasSample ? 'Remove the sample' : 'Add the sample'}
        </Button>
      </Group>
      <ErrorAlert error={toggle.error} />
    </>
  );
}
