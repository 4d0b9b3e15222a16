import { JOB_REASONS, type JobStatus, PAUSE_REASONS } from '@dawat/domain';
import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';

export const STATUS_LABELS: Record<JobStatus, string> = {
  queued: 'Waiting',
  sending: 'Sending',
  sent: 'Sent',
  delivered: 'Delivered',
  bounced: 'Bounced',
  failed: 'Failed',
  skipped: 'Skipped',
};

const COLOURS: Record<JobStatus, string> = {
  queued: 'blue',
  sending: 'blue',
  sent: 'green',
  delivered: 'green',
  bounced: 'red',
  failed: 'red',
  skipped: 'gray',
};

const SENTENCES: Record<string, string> = { ...JOB_REASONS, ...PAUSE_REASONS };

export function explainReason(reason: string | null): string | null {
  return reason && (SENTENCES[reason] ?? reason);
}

export function JobStatusBadge({
  status,
  rehearsal,
}: {
  status: JobStatus;
  rehearsal: boolean;
}): ReactNode {
  const isRehearsed = rehearsal && status === 'sent';
  return (
    <Badge color={isRehearsed ? 'yellow' : COLOURS[status]} flex="none">
      {isRehearsed ? 'Rehearsed' : STATUS_LABELS[status]}
    </Badge>
  );
}
