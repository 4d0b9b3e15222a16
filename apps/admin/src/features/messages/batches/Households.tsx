import { Anchor, ScrollArea, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listPath } from '../../../ui/list-path.ts';

interface Props {
  household_id: string | null;
  name: string | null;
}

/** Opens in a new tab, so that the list of names is still there after one is put right. */
function HouseholdLink({ household_id: household, name }: Props): ReactNode {
  if (!household) return 'A deleted guest';
  return (
    <Anchor component={Link} to={listPath({ household })} target="_blank" inherit>
      {name}
    </Anchor>
  );
}

/** A stopped batch may have a thousand names under one reason. */
export function Households({ items }: { items: Props[] }): ReactNode {
  return (
    <ScrollArea.Autosize mah={140} type="auto" viewportProps={{ tabIndex: 0 }}>
      {items.map((item, at) => (
        <Text key={item.household_id ?? at} size="sm" py={2} style={{ overflowWrap: 'anywhere' }}>
          <HouseholdLink {...item} />
        </Text>
      ))}
    </ScrollArea.Autosize>
  );
}
