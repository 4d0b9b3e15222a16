import { Box, Text } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import { formatDay } from '../../../ui/format.ts';
import { Section } from '../../../ui/Section.tsx';
import { Figures } from './Figures.tsx';
import type { Dashboard } from './queries.ts';

// The chart's library outweighs the rest of the page, whose figures should not wait for it.
const AnswersChart = lazy(() => import('./AnswersChart.tsx'));

export function AnswersOverTime({ days }: Pick<Dashboard, 'days'>): ReactNode {
  const rows = days.map(({ date, answered, accepted, answered_from, answered_before }) => {
    const heading = formatDay(date, 'UTC');
    const filters = { answered_from, answered_before };
    return {
      key: date,
      heading,
      cells: [
        { count: answered, of: `answered on ${heading}`, filters },
        {
          count: accepted,
          of: `accepted on ${heading}`,
          filters: { ...filters, rsvp_status: 'accepted' as const },
        },
      ],
    };
  });
  return (
    <Section title="Answers over time" description="Invitations answered so far, day by day.">
      {days.length === 0 ? (
        <Text size="sm">No answers yet. They show here once invitations have gone out.</Text>
      ) : (
        <>
          <Box h={200} role="img" aria-label="A chart of answers so far. Its figures follow.">
            <Suspense>
              <AnswersChart days={days} />
            </Suspense>
          </Box>
          <details>
            <Text component="summary" size="sm" style={{ cursor: 'pointer' }}>
              Each day's figures
            </Text>
            <Figures columns={['Day', 'Answered', 'Accepted']} rows={rows} />
          </details>
        </>
      )}
    </Section>
  );
}
