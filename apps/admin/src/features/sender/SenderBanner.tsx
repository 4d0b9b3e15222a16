import { Button, Group, Text } from '@mantine/core';
import { IconClockPause } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { useWedding } from '../../api/wedding.ts';
import { Banner } from '../../ui/Banner.tsx';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { formatMoment } from '../../ui/format.ts';
import { explainReason } from '../../ui/JobStatus.tsx';
import { useAction } from '../../ui/use-action.ts';

const POLL_MS = 5_000;

/** Why no real mail is going out, and what to do about it. */
export function SenderBanner(): ReactNode {
  const { time_zone } = useWedding();
  const { data: sender } = useQuery({
    queryKey: ['sender'],
    queryFn: () => unwrap(api.GET('/api/admin/sender')),
    refetchInterval: POLL_MS,
  });
  const resuming = useAction(
    () => unwrap(api.DELETE('/api/admin/sender/pause')),
    ['sender', 'batches'],
  );
  if (!sender?.pause && !sender?.lacks_transport) return null;
  const { pause, can_resume } = sender;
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
