import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { QueryOf } from '../../../api/client.ts';
import { formatCount } from '../../../ui/format.ts';
import { listPath } from '../../../ui/list-path.ts';

export type Filters = NonNullable<QueryOf<'listGuestIds'>>;

interface Props {
  count: number;
  /** What is counted, for those who hear the link apart from its row and column. */
  of: string;
  filters: Filters;
}

/** A number that leads to the guests behind it, in the event of this page. */
export function ListLink({ count, of, filters }: Props): ReactNode {
  const { eventId = '' } = useParams();
  return (
    <Anchor
      component={Link}
      to={listPath({ event_id: eventId, ...filters })}
      aria-label={`${formatCount(count)} ${of}`}
      inherit
      style={{ textDecorationThickness: 1, textUnderlineOffset: '0.18em' }}
    >
      {formatCount(count)}
    </Anchor>
  );
}
