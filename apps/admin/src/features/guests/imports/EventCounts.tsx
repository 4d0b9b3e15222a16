import { Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../../ui/format.ts';
import type { Report } from './upload.ts';

/** What tick columns, or a workbook's sheets, do to each event. */
export function EventCounts({ report }: { report: Report }): ReactNode {
  if (!report.columns.some(({ event_id, sheet }) => event_id ?? sheet)) return null;
  return (
    <Stack gap="xs">
      <Title order={3}>Events</Title>
      <Text size="sm" c="dimmed">
        {report.households.created > 0 &&
          `${countOf(report.households.created, 'new household')} in all. `}
        A row goes only to the event of its sheet, or to those that it is ticked for.
      </Text>
      <SimpleGrid component="ul" aria-label="Events" cols={{ base: 2, sm: 4 }} m={0} p={0}>
        {report.events.map(({ event_id, title, created, updated, unchanged }) => (
          <Paper key={event_id} component="li" display="block" withBorder p="sm">
            <Text size="sm" fw={600}>
              {title}
            </Text>
            <Text size="sm" c="dimmed">
              {formatCount(created)} new
              {updated > 0 && `, ${formatCount(updated)} updated`}
              {unchanged > 0 && `, ${formatCount(unchanged)} already on the list`}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
    </Stack>
  );
}
