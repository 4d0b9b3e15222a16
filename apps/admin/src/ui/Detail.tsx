import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A quiet line under a row's main text. Absent parts are left out. */
export function Detail({ parts }: { parts: (string | false | null | undefined)[] }): ReactNode {
  return (
    <Text size="xs" c="dimmed">
      {parts.filter(Boolean).join(' · ')}
    </Text>
  );
}
