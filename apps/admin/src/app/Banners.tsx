import { Alert, Anchor } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useHolds, useSession } from '../api/session.ts';

/** What is true on every screen. */
export function Banners(): ReactNode {
  const { rehearsal } = useSession();
  const hasOutbox = useHolds('outbox.view');
  if (!rehearsal) return null;
  return (
    <Alert
      role="status"
      color="yellow"
      icon={<IconFlask aria-hidden />}
      py="xs"
      mb="sm"
      maw={1280}
      mx="auto"
    >
      <b>Rehearsal.</b> No mail leaves this machine:{' '}
      {hasOutbox ? (
        <>
          read it in the{' '}
          <Anchor component={Link} to="/outbox" inherit>
            outbox
          </Anchor>
        </>
      ) : (
        'the owner can read it in the outbox'
      )}
      .
    </Alert>
  );
}
