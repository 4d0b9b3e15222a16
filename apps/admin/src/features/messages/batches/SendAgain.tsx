import type { JobReason } from '@dawat/domain';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import type { Progress } from './queries.ts';

/** Skipped because they have no need of it. */
const NOT_NEEDED: (string | null)[] = [
  'guests_merged',
  'already_answered',
  'not_coming',
] satisfies JobReason[];

interface Props {
  batch: Progress;
  onOpen: (addressees: Addressees) => void;
}

/** New batches, in the same words, for those whom this one did not reach. */
export function SendAgain({ batch, onOpen }: Props): ReactNode {
  const { kind, is_to_households, problems } = batch;
  const groups = {
    failed: problems.filter(({ status }) => status !== 'skipped'),
    skipped: problems.filter(
      ({ status, reason }) => status === 'skipped' && !NOT_NEEDED.includes(reason),
    ),
  };
  const about = is_to_households ? { eventIds: batch.event_ids } : { eventId: batch.event_id };
  return Object.entries(groups).map(([name, group]) => {
    const found = group.flatMap(
      (each) => (is_to_households ? each.household_id : each.guest_id) ?? [],
    );
    const ids = [...new Set(found)];
    const [first] = group;
    // Words for one household must not become what the next batch starts from.
    const single =
      batch.is_single && first?.household_id
        ? { householdId: first.household_id, name: first.name ?? '', email: null }
        : undefined;
    return (
      ids.length > 0 && (
        <Button
          key={name}
          variant="default"
          onClick={() => onOpen({ ...about, kind, ids, single, fromBatchId: batch.batch_id })}
        >
          New batch for the {formatCount(ids.length)} {name}
        </Button>
      )
    );
  });
}
