import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { countOf } from './format.ts';
import { unlessGone } from './unless-gone.ts';

const SHOWN_MS = 15_000;
export const ALREADY_SETTLED = 'This deletion was already undone or erased.';

/** Says what was deleted, with a button that undoes it. */
export function showUndoNotice(message: string, deletionId: string | null | undefined): void {
  function undo(id: string): void {
    notifications.hide(notice);
    undoDeletion(id).catch(({ message }: Error) =>
      notifications.show({ color: 'red', message: `${message} See “Recently deleted”.` }),
    );
  }
  const notice = notifications.show({
    autoClose: SHOWN_MS,
    message: (
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <span style={{ overflowWrap: 'anywhere' }}>{message}</span>
        {deletionId && (
          <Button size="xs" variant="default" flex="none" onClick={() => undo(deletionId)}>
            Undo
          </Button>
        )}
      </Group>
    ),
  });
}

/** Refreshes every screen, since an event returns with its mail and its team. */
export async function undoDeletion(deletion_id: string): Promise<void> {
  const undone = await unlessGone(
    api.POST('/api/admin/deletions/{deletion_id}/restoration', {
      params: { path: { deletion_id } },
    }),
    ALREADY_SETTLED,
  );
  if (undone) {
    const { still_deleted } = undone;
    const held = `${countOf(still_deleted, 'guest')} will return with a household or event that was deleted since.`;
    notifications.show({ message: `The deletion is undone. ${still_deleted > 0 ? held : ''}` });
  }
  await queryClient.invalidateQueries();
}
