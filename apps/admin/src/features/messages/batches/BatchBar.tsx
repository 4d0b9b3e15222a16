import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../ui/format.ts';
import type { Batch } from './queries.ts';

export function BatchBar({ batch }: { batch: Batch }): ReactNode {
  return (
    <Progress.Root size="md">
      {outcomesOf(batch).map(({ label, count, color }) => (
        <Progress.Section
          key={label}
          aria-label={label}
          color={color}
          value={(100 * count) / (batch.queued || 1)}
        />
      ))}
    </Progress.Root>
  );
}

/** "110 of 112 sent, 2 failed" */
export function describeBatch(batch: Batch): string {
  const [gone, ...rest] = outcomesOf(batch);
  return [
    `${formatCount(gone.count)} of ${formatCount(batch.queued)} ${gone.label}`,
    ...rest
      .filter(({ count }) => count > 0)
      .map(({ label, count }) => `${formatCount(count)} ${label}`),
  ].join(', ');
}

export function stateOf({ done, stopped_at, wait }: Batch): string {
  if (stopped_at) return done ? 'Stopped' : 'Stopping';
  if (wait) return 'Waiting';
  return done ? 'Finished' : 'Sending';
}

function outcomesOf({ counts, rehearsal }: Batch) {
  return [
    {
      label: rehearsal ? 'rehearsed' : 'sent',
      count: counts.sent + counts.delivered,
      color: 'green.8',
    },
    { label: 'failed', count: counts.failed + counts.bounced, color: 'red.8' },
    { label: 'skipped', count: counts.skipped, color: 'gray.6' },
  ] as const;
}
