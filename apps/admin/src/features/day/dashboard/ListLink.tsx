import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { QueryOf } from '../../../api/client.ts';
import { formatCount } from '../../../ui/format.ts';

export type Filters = NonNullable<QueryOf<'listGuestIds'>>;

interface Props {
  count: number;
  /** What is counted, for those who hear the link apart from its row and column. */
  of: string;
  filters: Filters;
}

export function listPath(eventId: string, filters: Filters): string {
  const pairs = Object.entries({ event_id: eventId, ...filters });
  return `/guests?${new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]))}`;
}

/** A number that leads to the guests behind it, in the event of this page. */
export function ListLink({ count, of, filters }: Props): ReactNode {
  const { eventId = '' } = useParams();
  return (
    <Anchor
      component={Link}
      to={listPath(eventId, filters)}
      aria-label={`${formatCount(count)} ${of}`}
      inherit
      style={{ textDecorationThickness: 1, textUnderlineOffset: '0.18em' }}
    >
      {formatCount(count)}
    </Anchor>
  );
}
