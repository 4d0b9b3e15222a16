import { Alert } from '@mantine/core';
import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../ui/format.ts';
import type { Composition } from './queries.ts';

export function DailyCapNotice({ cap }: { cap: Composition['daily_cap'] }): ReactNode {
  if (!cap) return null;
  return (
    <Alert color="orange" py="xs" icon={<IconCalendarTime aria-hidden />}>
      <b>This will take about {countOf(cap.days, 'day')}.</b> The daily cap leaves{' '}
      {countOf(cap.per_day, 'mail')} a day for batches: {formatCount(cap.today)} can go now, and the
      rest follow by themselves.
    </Alert>
  );
}
