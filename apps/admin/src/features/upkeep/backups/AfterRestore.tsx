import { Button, List, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Restored } from './StartFromBackup.tsx';

export function AfterRestore({ owner_email, public_url, earlier_url }: Restored): ReactNode {
  return (
    <Stack>
      <List type="ordered" size="sm" spacing="xs" style={{ overflowWrap: 'anywhere' }}>
        <List.Item>Stop the old Dawat, or both will send reminders.</List.Item>
        <List.Item>
          Sign in as <b>{owner_email}</b>, with the password that you used there.
        </List.Item>
        {earlier_url && (
          <List.Item>
            The address has changed from {earlier_url} to <b>{public_url}</b>. Send a new link to
            any guest or relative who has one with the old address.
          </List.Item>
        )}
        <List.Item>
          Open Go live. If you had a mail account, it may need its password again.
        </List.Item>
        <List.Item>Sending is paused. Look over the waiting mail, then resume it.</List.Item>
      </List>
      <Button component="a" href="/admin">
        Go to sign-in
      </Button>
    </Stack>
  );
}
