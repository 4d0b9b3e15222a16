import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../ui/format.ts';
import { ImportRows } from './ImportRows.tsx';
import type { Report } from './upload.ts';

export function ImportReport({
  report,
  onClose,
}: {
  report: Report;
  onClose: () => void;
}): ReactNode {
  const { created, updated, unchanged, rejected } = report;
  const summary = [
    `${countOf(created, 'guest')} added`,
    updated > 0 && `${formatCount(updated)} updated`,
    unchanged > 0 && `${formatCount(unchanged)} already on the list`,
    rejected > 0 && `${countOf(rejected, 'row')} left out`,
  ];
  return (
    <Stack gap="lg">
      <Group wrap="nowrap">
        <Alert flex={1} color="green" icon={<IconCircleCheck aria-hidden />}>
          {summary.filter(Boolean).join(', ')}.
        </Alert>
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </Group>
      <ImportRows report={report} />
    </Stack>
  );
}
