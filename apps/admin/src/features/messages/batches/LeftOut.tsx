import { EXCLUSIONS } from '@dawat/domain';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../ui/format.ts';
import { EXCLUSION_LABELS } from '../../../ui/labels.ts';
import type { Composition } from './queries.ts';

/** The selected guests who get no mail, by reason. */
export function LeftOut({
  excluded,
  missing,
}: Pick<Composition, 'excluded' | 'missing'>): ReactNode {
  const reasons = [
    ...EXCLUSIONS.map((reason) => ({ label: EXCLUSION_LABELS[reason], count: excluded[reason] })),
    { label: 'Not yet invited', count: excluded.not_invited ?? 0 },
    { label: 'Deleted since selecting', count: missing },
  ].filter(({ count }) => count > 0);
  if (reasons.length === 0) return null;
  return (
    <Text size="sm" c="dimmed">
      Left out:{' '}
      {reasons
        .map(({ label, count }) => `${label.toLowerCase()} (${formatCount(count)})`)
        .join(', ')}
      .
    </Text>
  );
}
