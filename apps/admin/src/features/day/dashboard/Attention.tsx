import { Anchor, Group, Stack, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countOf, formatCount } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Section } from '../../../ui/Section.tsx';
import { listPath } from './ListLink.tsx';
import type { Dashboard } from './queries.ts';

interface Props {
  eventId: string;
  dashboard: Dashboard;
  duplicates: UseQueryResult<{ total: number }>;
}

export function Attention({ eventId, dashboard, duplicates }: Props): ReactNode {
  const concerns = concernsOf(eventId, dashboard, duplicates.data?.total ?? 0);
  return (
    <Section title="Needs attention">
      <Stack gap="sm">
        {concerns.map(({ text, to }) => (
          <Group key={to} gap="xs" wrap="nowrap">
            <IconAlertCircle
              size={18}
              color="var(--mantine-color-orange-8)"
              style={{ flex: 'none' }}
              aria-hidden
            />
            <Anchor component={Link} to={to} size="sm">
              {text}
            </Anchor>
          </Group>
        ))}
        <Loaded query={duplicates}>
          {() => concerns.length === 0 && <Text size="sm">Nothing needs your attention.</Text>}
        </Loaded>
      </Stack>
    </Section>
  );
}

function concernsOf(
  eventId: string,
  { attention, progress, head_count, capacity }: Dashboard,
  duplicates: number,
): { text: string; to: string }[] {
  const excess = capacity === null ? 0 : head_count.total - capacity;
  return [
    attention.needs_hosts && {
      text: 'Fill in the host details: nothing can be sent without them',
      to: `/events/${eventId}`,
    },
    attention.is_sender_paused && { text: 'Sending is paused', to: '/batches' },
    excess > 0 && {
      text: `The head count is ${formatCount(excess)} over capacity`,
      to: listPath(eventId, { rsvp_status: 'accepted' }),
    },
    attention.not_yet_told > 0 && {
      text: `${countOf(attention.not_yet_told, 'guest')} not yet told of a change`,
      to: listPath(eventId, { change: 'not_yet_told' }),
    },
    progress.failed > 0 && {
      text: `${countOf(progress.failed, 'invitation')} failed to arrive`,
      to: listPath(eventId, { delivery: 'failed' }),
    },
    attention.bounced > 0 && {
      text: `${countOf(attention.bounced, 'guest')} with an address that bounced`,
      to: listPath(eventId, { exclusion: 'hard_bounce' }),
    },
    duplicates > 0 && {
      text: countOf(duplicates, 'possible duplicate'),
      to: `/events/${eventId}/duplicates`,
    },
  ].flatMap((concern) => concern || []);
}
