import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import type { GuestList } from './use-guest-list.ts';

interface Props {
  list: GuestList;
  total: number;
  /** The buttons that act on the selection. */
  children?: ReactNode;
}

export function SelectionBar({ list, total, children }: Props): ReactNode {
  const { eventId, filters, selection, query } = list;
  const selectAll = useMutation({
    async mutationFn(event_id: string) {
      const params = { path: { event_id }, query: filters };
      const { guest_ids } = await unwrap(
        api.GET('/api/admin/events/{event_id}/guest-ids', { params }),
      );
      selection.tick(guest_ids, true);
    },
  });
  const selected = selection.ids.size;
  return (
    <Stack gap="xs">
      <Group gap="xs" mih={36}>
        <Text size="sm" fw={600} role="status">
          {selected > 0 ? `${formatCount(selected)} selected` : countOf(total, 'guest')}
        </Text>
        {eventId && selected !== total && (
          <Button
            variant="subtle"
            size="compact-sm"
            loading={selectAll.isPending}
            disabled={query.isPlaceholderData}
            onClick={() => selectAll.mutate(eventId)}
          >
            Select all {formatCount(total)} matching
          </Button>
        )}
        {selected > 0 && (
          <Button variant="subtle" size="compact-sm" onClick={selection.clear}>
            Clear selection
          </Button>
        )}
      </Group>
      {selected > 0 && (
        <Group gap={6} role="group" aria-label="Actions on the selection">
          {children}
        </Group>
      )}
      <ErrorAlert error={selectAll.error} />
    </Stack>
  );
}
