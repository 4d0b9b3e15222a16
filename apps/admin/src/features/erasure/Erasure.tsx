import { Alert, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { formatCount } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { ErasureForm } from './ErasureForm.tsx';

interface Props {
  exportButton: (eventId: string, guests: number) => ReactNode;
}

export function Erasure({ exportButton }: Props): ReactNode {
  const preview = useQuery({
    queryKey: ['guests', 'erasure'],
    queryFn: () => unwrap(api.GET('/api/admin/erasure')),
  });
  return (
    <Section
      title="Erase guest data"
      description="For after the wedding. Every guest, link, answer, mail, import, arrival and opt-out goes for good. The events, cards, team and audit log stay."
    >
      <Loaded query={preview}>
        {({ events }) => (
          <>
            {events.length > 0 && (
              <Text size="sm">First, export each list that you want to keep.</Text>
            )}
            <Stack component="ul" gap="xs" p={0} m={0}>
              {events.map(({ id, title, guests }) => (
                <Group component="li" key={id} justify="space-between" wrap="nowrap">
                  <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
                    <Text fw={600}>{title}</Text>
                    <Text size="sm" c="dimmed">
                      Guests: {formatCount(guests)}
                    </Text>
                  </div>
                  <div>{exportButton(id, guests)}</div>
                </Group>
              ))}
            </Stack>
            {events.some(({ is_upcoming, guests }) => is_upcoming && guests > 0) && (
              <Alert color="yellow">
                An event is still to come. Its guests’ links will stop working, and its waiting mail
                will not be sent.
              </Alert>
            )}
            <Text size="sm">
              Backups, automatic ones too, still hold the guests until you delete them.
            </Text>
            <ErasureForm />
          </>
        )}
      </Loaded>
    </Section>
  );
}
