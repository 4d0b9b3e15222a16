import { Anchor, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countOf } from '../../../ui/format.ts';
import { duplicatesQuery } from './queries.ts';

export function DuplicatesLink({ eventId }: { eventId?: string }): ReactNode {
  const { data } = useQuery(duplicatesQuery(eventId, { limit: 1 }));
  if (!data?.total) return null;
  return (
    <Text span size="sm">
      <Anchor
        component={Link}
        to={eventId ? `/events/${eventId}/duplicates` : '/duplicates'}
        inherit
        underline="always"
      >
        Review {countOf(data.total, 'possible duplicate')}
      </Anchor>
    </Text>
  );
}
