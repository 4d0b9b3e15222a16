import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import classes from './Toolbar.module.css';
import type { GuestList } from './use-guest-list.ts';
import type { SelectAll } from './use-select-all.ts';

interface Props {
  list: GuestList;
  total: number;
  selectAll: SelectAll;
  links: ReactNode;
  /** The buttons that act on the selection. */
  children?: ReactNode;
}

export function SelectionBar({ list, total, selectAll, links, children }: Props): ReactNode {
  const { eventId, selection, shown } = list;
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
            onClick={() => selectAll.mutate(list)}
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
