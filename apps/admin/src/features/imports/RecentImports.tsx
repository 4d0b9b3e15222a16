import { Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { eventsQuery } from '../../api/events.ts';
import { useWedding } from '../../api/wedding.ts';
import { countOf, formatMoment } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { titlesOf } from './event-titles.ts';
import { UndoButton } from './UndoButton.tsx';
import { UndoneAlert } from './UndoneAlert.tsx';
import { recentImportsQuery, type Undone } from './undo.ts';

export function RecentImports({ eventId }: { eventId: string }): ReactNode {
  const { time_zone } = useWedding();
  const events = useQuery(eventsQuery).data;
  const imports = useQuery(recentImportsQuery(eventId));
  const [undone, setUndone] = useState<Undone>();
  if (!undone && imports.data?.items.length === 0) return null;

  return (
    <Stack gap="xs" mt="lg">
      <Title order={3}>Recent imports</Title>
      {undone && <UndoneAlert undone={undone} />}
      <Loaded query={imports}>
        {({ items }) => (
          <Stack component="ul" aria-label="Recent imports" gap="sm" m={0} p={0}>
            {items.map(({ id, created_at, guests, event_ids, names }) => (
              <Group key={id} component="li" wrap="nowrap">
                <Stack gap={0} flex={1} miw={0}>
                  <Text size="sm" fw={600}>
                    {countOf(guests, 'guest')} in {titlesOf(event_ids, events)}
                  </Text>
                  <Text size="xs" c="dimmed" lineClamp={2}>
                    {formatMoment(created_at, time_zone)} · {names.join(', ')}
                    {guests > names.length && '…'}
                  </Text>
                </Stack>
                <UndoButton size="xs" importId={id} guests={guests} onUndone={setUndone} />
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}
