import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { deletionsQuery } from '../../../api/deletions.ts';

/** Shown only while there is something to undo or to erase. */
export function DeletionsLink(): ReactNode {
  const { data } = useQuery(deletionsQuery({ limit: 1 }));
  if (!data?.total) return null;
  return (
    <Anchor component={Link} to="/deleted" size="sm" underline="always">
      Recently deleted
    </Anchor>
  );
}
