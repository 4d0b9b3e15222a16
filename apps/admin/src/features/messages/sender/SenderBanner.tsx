import { Button, Group, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { IconClockPause, IconLinkOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { useHolds } from '../../../api/session.ts';
import { useWedding } from '../../../api/wedding.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount, formatMoment } from '../../../ui/format.ts';
import { explainReason } from '../../../ui/JobStatus.tsx';
import { useAction } from '../../../ui/use-action.ts';

const POLL_MS = 5_000;
/** Ending a pause proves nothing, so the banner stays while the next mail is tried. */
const TRYING_MS = 6_000;

/** What is wrong with mail as a whole, and what to do about it. */
export function SenderBanner(): ReactNode {
  const [isTrying, setTrying] = useState(false);
  const tried = useTimeout(() => setTrying(false), TRYING_MS);
  const { data: sender } = useQuery({
    queryKey: ['sender'],
    queryFn: () => unwrap(api.GET('/api/admin/sender')),
    refetchInterval: isTrying ? POLL_MS / 5 : POLL_MS,
  });
  function onTry(): void {
    setTrying(true);
    tried.start();
  }
  return (
    <>
      {sender?.pause || sender?.lacks_transport ? (
        <Pause {...sender} onTry={onTry} />
      ) : (
        isTrying && (
          <Banner role="alert" icon={<IconClockPause aria-hidden />}>
            Trying to send…
          </Banner>
        )
      )}
      {sender?.old_links && <OldLinks {...sender.old_links} />}
    </>
  );
}

function Pause({
  pause,
  can_resume,
  onTry,
}: ResponseOf<'getSender'> & { onTry: () => void }): ReactNode {
  const { time_zone } = useWedding();
  const mayMend = useHolds('install.mail') && pause?.reason !== 'restored';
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
        {mayMend && (
          <Button component={Link} to="/go-live" size="xs" variant="default">
            See the mail account
          </Button>
        )}
        {can_resume && (
          <Button
            size="xs"
            variant="default"
            loading={resuming.isPending}
            onClick={() => {
              if (pause?.until) onTry();
              resuming.mutate();
            }}
          >
            {pause?.until ? 'Try now' : 'Resume'}
          </Button>
        )}
      </Group>
      <ErrorAlert error={resuming.error} />
    </Banner>
  );
}

type Props = NonNullable<ResponseOf<'getSender'>['old_links']>;

function OldLinks({ addresses, guests, events }: Props): ReactNode {
  const settling = useAction(() => unwrap(api.DELETE('/api/admin/sender/old-links')), ['sender']);
  return (
    <Banner role="alert" icon={<IconLinkOff aria-hidden />}>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        <b>
          {countOf(guests, 'link')} went out under this site's old address ({addresses.join(', ')}).
        </b>{' '}
        Those links, and any printed cards, work only while the old address leads here. If it does
        not, send those guests their invitation again.
      </Text>
      <Group gap="xs" mt="xs">
        {events.map((event) => (
          <Button
            key={event.id}
            component={Link}
            to={`/send?event_id=${event.id}&audience=old_link`}
            size="xs"
            variant="default"
          >
            Send again: {event.title} ({formatCount(event.guests)})
          </Button>
        ))}
        <ConfirmButton
          size="xs"
          variant="default"
          question="Does the old address still lead here, or do these guests have their new link?"
          confirm="Yes, hide this"
          action={settling}
        >
          Hide this
        </ConfirmButton>
      </Group>
    </Banner>
  );
}
