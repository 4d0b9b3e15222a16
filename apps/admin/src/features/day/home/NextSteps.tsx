import { Anchor, Text } from '@mantine/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { eventsQuery } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Section } from '../../../ui/Section.tsx';
import classes from './Home.module.css';
import type { Step } from './queries.ts';
import { type StepWords, wordsFor, wordsForDuplicates } from './step-words.ts';

interface Props {
  steps: Step[];
  /** Asked apart, since the search is slow. None when they no longer matter. */
  duplicates?: UseQueryResult<{ total: number }>;
  /** On one event's dashboard. */
  eventId?: string;
}

export function NextSteps({ steps, duplicates, eventId }: Props): ReactNode {
  const { time_zone: timeZone } = useWedding();
  const pairs = duplicates?.data?.total ?? 0;
  const allClear = steps.length + pairs === 0 && <Text>Nothing needs your attention.</Text>;
  return (
    <Section title="What to do next">
      <Loaded query={useQuery(eventsQuery)}>
        {(all) =>
          !allClear && (
            <ol className={classes.steps}>
              {steps.map((step) => {
                const events = all.filter(({ id }) => step.event_ids.includes(id));
                const words = wordsFor(step, { events, timeZone, eventId });
                return <Item key={`${step.kind} ${step.event_ids}`} {...words} />;
              })}
              {pairs > 0 && <Item {...wordsForDuplicates(pairs, eventId)} />}
            </ol>
          )
        }
      </Loaded>
      {duplicates ? <Loaded query={duplicates}>{() => allClear}</Loaded> : allClear}
    </Section>
  );
}

function Item({ title, hint, to, desk }: StepWords): ReactNode {
  return (
    <li>
      <div>
        <Anchor component={Link} to={to} fw={600}>
          {title}
        </Anchor>
        <Text size="sm" c="dimmed">
          {hint}{' '}
          {desk && (
            <Anchor href={desk} inherit c="inherit" style={{ whiteSpace: 'nowrap' }}>
              Open the desk
            </Anchor>
          )}
        </Text>
      </div>
    </li>
  );
}
