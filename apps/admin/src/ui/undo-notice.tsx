import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { api, unwrap } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { countOf } from './format.ts';

const SHOWN_MS = 15_000;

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
  const { still_deleted } = await unwrap(
    api.POST('/api/admin/deletions/{deletion_id}/restoration', {
      params: { path: { deletion_id } },
    }),
  );
  const held = `${countOf(still_deleted, 'guest')} will return with a household or event that was deleted since.`;
  notifications.show({ message: `The deletion is undone. ${still_deleted > 0 ? held : ''}` });
  await queryClient.invalidateQueries();
}
