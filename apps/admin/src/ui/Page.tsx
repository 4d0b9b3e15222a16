import { Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** For forms, whose fields are hard to read at full width. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, description, actions, narrow, children }: Props): ReactNode {
  return (
    <Stack gap="lg" maw={narrow ? 780 : 1280} mx="auto" py="xs">
      <title>{`${title} · Dawat`}</title>
      <Group justify="space-between" align="flex-start">
        <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Title order={1}>{title}</Title>
          {description && <Text c="dimmed">{description}</Text>}
        </div>
        {actions}
      </Group>
      {children}
    </Stack>
  );
}
