import { Anchor, Paper, SimpleGrid, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { keysOf } from '../../../ui/drafts.ts';
import { formatCount } from '../../../ui/format.ts';
import { EXCLUSION_LABELS } from '../../../ui/labels.ts';
import { Households } from './Households.tsx';
import type { Composition } from './queries.ts';

const REASONS = {
  ...EXCLUSION_LABELS,
  not_invited: 'Not yet invited',
  already_answered: 'Already answered',
  unlisted: 'Not on the list for these events',
  missing: 'Deleted since selecting',
};

type Props = Pick<Composition, 'excluded' | 'missing' | 'unlisted'> &
  Partial<Pick<Composition, 'already_answered' | 'left_out'>>;

/** Those who were selected and get no mail, by reason. */
export function LeftOut({ excluded, left_out = [], ...others }: Props): ReactNode {
  const [isOpen, { toggle }] = useDisclosure();
  const counts = { ...others, ...excluded };
  const reasons = keysOf(REASONS)
    .map((reason) => ({
      label: REASONS[reason],
      count: counts[reason] ?? 0,
      named: left_out.filter((each) => each.reason === reason),
    }))
    .filter(({ count }) => count > 0);
  if (reasons.length === 0) return null;
  return (
    <>
      <Text size="sm" c="dimmed">
        Left out:{' '}
        {reasons
          .map(({ label, count }) => `${label.toLowerCase()} (${formatCount(count)})`)
          .join(', ')}
        .{' '}
        {left_out.length > 0 && (
          <Anchor component="button" inherit aria-expanded={isOpen} onClick={toggle}>
            {isOpen ? 'Hide names' : 'Show names'}
          </Anchor>
        )}
      </Text>
      {isOpen && (
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs" mt="xs">
          {reasons.map(
            ({ label, named }) =>
              named.length > 0 && (
                <Paper key={label} withBorder p="xs" role="group" aria-label={label}>
                  <Text size="sm" fw={600}>
                    {label}
                  </Text>
                  <Households items={named} />
                </Paper>
              ),
          )}
        </SimpleGrid>
      )}
    </>
  );
}
