import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { eventsQuery } from '../../api/events.ts';
import { titlesOf } from './event-titles.ts';
import classes from './ImportRow.module.css';

export function RowEvents({ eventIds }: { eventIds: string[] }): ReactNode {
  const events = useQuery({ ...eventsQuery, refetchOnMount: false }).data;
  return (
    <Text size="xs" className={classes.remark}>
      Ticked for {titlesOf(eventIds, events)}
    </Text>
  );
}
