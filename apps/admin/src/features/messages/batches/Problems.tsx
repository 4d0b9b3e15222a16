import { Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { explainReason, JobStatusBadge } from '../../../ui/JobStatus.tsx';
import { Households } from './Households.tsx';
import type { Progress } from './queries.ts';

type Problem = Progress['problems'][number];

/** Each failed or skipped guest, under their reason. */
export function Problems({ batch }: { batch: Progress }): ReactNode {
  const groups = new Map<string, Problem & { problems: Problem[] }>();
  for (const problem of batch.problems) {
    const key = `${problem.status} ${problem.reason}`;
    const group = groups.get(key) ?? { ...problem, problems: [] };
    group.problems.push(problem);
    groups.set(key, group);
  }
  return [...groups].map(([key, { status, reason, problems }]) => (
    <Paper key={key} withBorder p="sm">
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap" align="flex-start">
          <JobStatusBadge status={status} rehearsal={batch.rehearsal} />
          <Text size="sm">{explainReason(reason)}</Text>
        </Group>
        <Households items={problems} />
      </Stack>
    </Paper>
  ));
}
