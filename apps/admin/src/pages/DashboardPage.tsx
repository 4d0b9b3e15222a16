import { Button, Group, SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { eventQuery } from '../api/events.ts';
import { AnswersOverTime } from '../features/day/dashboard/AnswersOverTime.tsx';
import { Caterer } from '../features/day/dashboard/Caterer.tsx';
import { Funnel } from '../features/day/dashboard/Funnel.tsx';
import { Heads } from '../features/day/dashboard/Heads.tsx';
import { QuestionTotals } from '../features/day/dashboard/QuestionTotals.tsx';
import { dashboardQuery } from '../features/day/dashboard/queries.ts';
import { Relatives } from '../features/day/dashboard/Relatives.tsx';
import { NextSteps } from '../features/day/home/NextSteps.tsx';
import { PrintMenu } from '../features/day/print/PrintMenu.tsx';
import { duplicatesQuery } from '../features/guests/duplicates/queries.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function DashboardPage(): ReactNode {
  const { eventId = '' } = useParams();
  const event = useQuery(eventQuery(eventId)).data;
  const query = useQuery(dashboardQuery(eventId));
  // The search for duplicates is slow, so the figures go first.
  const duplicates = useQuery({
    ...duplicatesQuery(eventId, { limit: 1 }),
    enabled: query.isSuccess,
  });
  return (
    <Page
      title="Dashboard"
      description={event?.title_en}
      actions={
        <Group gap="xs">
          <Button component={Link} to={`/guests?event_id=${eventId}`} variant="light">
            Guest list
          </Button>
          <Button component={Link} to={`/events/${eventId}`} variant="default">
            Edit event
          </Button>
          <PrintMenu eventId={eventId} />
        </Group>
      }
    >
      <Loaded query={query}>
        {(dashboard) => (
          <>
            <Heads {...dashboard} />
            <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
              <NextSteps eventId={eventId} steps={dashboard.steps} duplicates={duplicates} />
              <Caterer eventId={eventId} count={dashboard.head_count} />
              {dashboard.head_count.questions.map((question) => (
                <QuestionTotals key={question.id} question={question} />
              ))}
              <Funnel progress={dashboard.progress} />
              <AnswersOverTime days={dashboard.days} />
            </SimpleGrid>
            <Relatives shares={dashboard.relatives} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
