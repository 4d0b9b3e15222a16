import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import classes from './Toolbar.module.css';
import type { GuestList } from './use-guest-list.ts';

interface Props {
  list: GuestList;
  total: number;
  links: ReactNode;
  /** The buttons that act on the selection. */
  children?: ReactNode;
}

export function SelectionBar({ list, total, links, children }: Props): ReactNode {
  const { eventId, selection, shown } = list;
  const selectAll = useMutation({
    mutationFn: async () => selection.tick(await idsMatching(list), true),
  });
  const selected = selection.ids.size;
  return (
    <>
      <Group gap={4} mih={28}>
        <Text size="sm" fw={600} role="status" mr={4}>
          {selected > 0
            ? `${formatCount(selected)} selected`
            : countOf(total, eventId ? 'guest' : 'household')}
        </Text>
        {selected !== total && (
          <Button
            variant="subtle"
            size="compact-xs"
            loading={selectAll.isPending}
            disabled={shown.isPlaceholderData}
            onClick={() => selectAll.mutate()}
          >
            Select all {formatCount(total)} matching
          </Button>
        )}
        {selected > 0 && (
          <Button
            variant="subtle"
            size="compact-xs"
            aria-label="Clear selection"
            onClick={selection.clear}
          >
            Clear
          </Button>
        )}
        <Group gap="sm" ml="auto">
          {links}
        </Group>
      </Group>
      {selected > 0 && (
        <Group
          gap={6}
          role="group"
          aria-label="Actions on the selection"
          className={classes.selection}
          data-selected={formatCount(selected)}
        >
          {children}
        </Group>
      )}
      <ErrorAlert error={selectAll.error} />
    </>
  );
}

async function idsMatching({ eventId: event_id, filters: query }: GuestList): Promise<string[]> {
  if (!event_id)
    return (await unwrap(api.GET('/api/admin/household-ids', { params: { query } }))).household_ids;
  const params = { path: { event_id }, query };
  return (await unwrap(api.GET('/api/admin/events/{event_id}/guest-ids', { params }))).guest_ids;
}
