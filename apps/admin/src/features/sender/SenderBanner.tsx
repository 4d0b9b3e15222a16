import { Button, Group, Text } from '@mantine/core';
import { IconClockPause } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type ResponseOf, unwrap } from '../../api/client.ts';
import { useWedding } from '../../api/wedding.ts';
import { Banner } from '../../ui/Banner.tsx';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { formatMoment } from '../../ui/format.ts';
import { explainReason } from '../../ui/JobStatus.tsx';
import { useAction } from '../../ui/use-action.ts';
import { OldLinks } from './OldLinks.tsx';

const POLL_MS = 5_000;

/** What is wrong with mail as a whole, and what to do about it. */
export function SenderBanner(): ReactNode {
  const { data: sender } = useQuery({
    queryKey: ['sender'],
    queryFn: () => unwrap(api.GET('/api/admin/sender')),
    refetchInterval: POLL_MS,
  });
  return (
    <>
      {(sender?.pause || sender?.lacks_transport) && <Pause {...sender} />}
      {sender?.old_links && <OldLinks {...sender.old_links} />}
    </>
  );
}

function Pause({ pause, can_resume }: ResponseOf<'getSender'>): ReactNode {
  const { time_zone } = useWedding();
  const resuming = useAction(
    () => unwrap(api.DELETE('/api/admin/sender/pause')),
    ['sender', 'batches'],
  );
  return (
    <Banner role="alert" icon={<IconClockPause aria-hidden />}>
      <Group gap="xs">
        <Text size="sm" flex="1 1 16rem">
          <b>Sending is paused.</b> {explainReason(pause?.reason ?? 'no_transport')}
          {pause?.until && ` Next try: ${formatMoment(pause.until, time_zone)}.`}
        </Text>
        {can_resume && (
          <Button
            size="xs"
            variant="default"
            loading={resuming.isPending}
            onClick={() => resuming.mutate()}
          >
            {pause?.until ? 'Try now' : 'Resume'}
          </Button>
        )}
      </Group>
      <ErrorAlert error={resuming.error} />
    </Banner>
  );
}
