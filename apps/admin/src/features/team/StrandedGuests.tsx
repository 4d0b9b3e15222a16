import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { relativesQuery } from '../../api/relatives.ts';
import { Banner } from '../../ui/Banner.tsx';
import { countOf } from '../../ui/format.ts';

/** On every screen until they are handed on, since nobody is inviting these guests. */
export function StrandedGuests(): ReactNode {
  const relatives = useQuery(relativesQuery).data?.filter(({ stranded }) => stranded > 0);
  return relatives?.map(({ id, name, stranded }) => (
    <Banner key={id}>
      {name} can no longer see {countOf(stranded, 'guest')} assigned to them.{' '}
      <Anchor component={Link} to={`/guests?inviter_id=${id}`} inherit>
        Assign them to someone else
      </Anchor>
      .
    </Banner>
  ));
}
