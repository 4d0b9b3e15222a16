import { Group, Pagination, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from './format.ts';

const PAGE_SIZE = 50;

export function pagingOf(page: number): { limit: number; offset: number } {
  return { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
}

interface Props {
  total: number;
  page: number;
  onChange: (page: number) => void;
}

export function Pager({ total, page, onChange }: Props): ReactNode {
  const first = Math.min(total, (page - 1) * PAGE_SIZE + 1);
  const last = Math.min(total, page * PAGE_SIZE);
  return (
    <Group justify="space-between">
      <Text size="sm" c="dimmed">
        {formatCount(first)}–{formatCount(last)} of {formatCount(total)}
      </Text>
      <Pagination
        total={Math.ceil(total / PAGE_SIZE)}
        value={page}
        onChange={onChange}
        siblings={0}
        gap={4}
        hideWithOnePage={page === 1}
        getItemProps={(number) => ({ 'aria-label': `Page ${number}` })}
        getControlProps={(control) => ({ 'aria-label': `${control} page` })}
      />
    </Group>
  );
}
