import { Group, Paper, ScrollArea, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { explainReason, JobStatusBadge } from '../../../ui/JobStatus.tsx';
import type { Progress } from './queries.ts';

type Problem = Progress['problems'][number];

/** Each failed or skipped guest, under their reason: a stopped batch may have a thousand with one. */
export function Problems({ batch }: { batch: Progress }): ReactNode {
  const groups = new Map<string, Problem & { names: string[] }>();
  for (const problem of batch.problems) {
    const key = `${problem.status} ${problem.reason}`;
    const group = groups.get(key) ?? { ...problem, names: [] };
    group.names.push(problem.name ?? 'A deleted guest');
    groups.set(key, group);
  }
  return [...groups].map(([key, { status, reason, names }]) => (
    <Paper key={key} withBorder p="sm">
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap" align="flex-start">
          <JobStatusBadge status={status} rehearsal={batch.rehearsal} />
          <Text size="sm">{explainReason(reason)}</Text>
        </Group>
        <ScrollArea.Autosize mah={140} type="auto" viewportProps={{ tabIndex: 0 }}>
          <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            {names.join('\n')}
          </Text>
        </ScrollArea.Autosize>
      </Stack>
    </Paper>
  ));
}
