import { DAYS_TO_UNDO } from '@dawat/domain';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { type Deletion, deletionsQuery } from '../../../api/deletions.ts';
import { useHolds } from '../../../api/session.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Detail } from '../../../ui/Detail.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount, formatDay, formatMoment } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Pager, pagingOf } from '../../../ui/Pager.tsx';
import { ALREADY_SETTLED, undoDeletion } from '../../../ui/undo-notice.tsx';
import { unlessGone } from '../../../ui/unless-gone.ts';
import { useAction } from '../../../ui/use-action.ts';
import { useUrlState } from '../../../ui/use-url-state.ts';

export function DeletionList(): ReactNode {
  const { page, setPage } = useUrlState([]);
  return (
    <Loaded query={useQuery(deletionsQuery(pagingOf(page)))}>
      {({ total, items }) =>
        total === 0 ? (
          <Empty title="Nothing to undo">
            Households, guests and events appear here for {DAYS_TO_UNDO} days after they are
            deleted.
          </Empty>
        ) : (
          <Stack>
            {items.map((deletion) => (
              <DeletionCard key={deletion.id} deletion={deletion} />
            ))}
            <Pager total={total} page={page} onChange={setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}

function DeletionCard({ deletion }: { deletion: Deletion }): ReactNode {
  const { time_zone } = useWedding();
  const params = { path: { deletion_id: deletion.id } };
  const undo = useAction(() => undoDeletion(deletion.id), []);
  const erase = useAction(
    () => unlessGone(api.DELETE('/api/admin/deletions/{deletion_id}', { params }), ALREADY_SETTLED),
    ['guests'],
  );
  const { title, what, erased } = describe(deletion);
  return (
    <Paper withBorder p="md" role="group" aria-label={title}>
      <Stack gap="xs">
        <div style={{ overflowWrap: 'anywhere' }}>
          <Text fw={600}>{title}</Text>
          <Text size="sm">{what}</Text>
          <Detail
            parts={[
              formatMoment(deletion.deleted_at, time_zone),
              deletion.deleted_by,
              deletion.can_undo
                ? `Can be undone until ${formatDay(deletion.undo_until, time_zone)}`
                : 'Can no longer be undone',
            ]}
          />
        </div>
        <ErrorAlert error={undo.error} />
        <Group justify="flex-end" gap="xs">
          {useHolds('household.delete') && (
            <ConfirmButton
              question={`This erases ${erased}. It cannot be undone.`}
              confirm="Erase for good"
              action={erase}
            >
              Erase now
            </ConfirmButton>
          )}
          {deletion.can_undo && (
            <Button loading={undo.isPending} onClick={() => undo.mutate()}>
              Undo
            </Button>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

function describe({
  kind,
  households,
  names,
  events,
  can_undo,
}: Deletion): Record<'title' | 'what' | 'erased', string> {
  const more = households - names.length;
  const whom = names.join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '');
  const where = events.map(({ title }) => title).join(', ');
  if (kind === 'event') {
    const what = `The event was deleted, with ${countOf(households, 'guest')}`;
    return { title: where, what, erased: 'the event, with its links, answers and mail' };
  }
  const again = 'so a file that lists them will add them again';
  if (kind === 'guests') {
    const erased = `${can_undo ? 'their links, answers and mail for' : 'the record that they were on'} ${where}, ${again}`;
    return { title: whom, what: `Taken off ${where}`, erased };
  }
  const what = `Deleted from the wedding${where && `, and so from ${where}`}`;
  const held = can_undo ? 'details, links, answers and mail' : 'names and contacts';
  return { title: whom, what, erased: `their ${held}, ${again}` };
}
