import { Group, Loader, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../ui/format.ts';

/** An import is one transaction, so there is no part done to show: only that it is under way. */
export function ImportProgress({ guests }: { guests: number }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useInterval(() => setSeconds((past) => past + 1), 1000, { autoInvoke: true });
  return (
    <Group gap="xs" wrap="nowrap" justify="flex-end">
      <Loader size="xs" aria-hidden />
      <Text size="sm" role="status">
        Importing {countOf(guests, 'guest')}. Keep this page open for the report.
      </Text>
      {seconds > 1 && (
        <Text size="sm" c="dimmed" role="timer">
          {seconds}&nbsp;s
        </Text>
      )}
    </Group>
  );
}
