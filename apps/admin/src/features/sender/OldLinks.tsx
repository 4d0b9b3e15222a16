import { Button, Group, Text } from '@mantine/core';
import { IconLinkOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type ResponseOf, unwrap } from '../../api/client.ts';
import { Banner } from '../../ui/Banner.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { countOf, formatCount } from '../../ui/format.ts';
import { useAction } from '../../ui/use-action.ts';

type Props = NonNullable<ResponseOf<'getSender'>['old_links']>;

export function OldLinks({ addresses, guests, events }: Props): ReactNode {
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
