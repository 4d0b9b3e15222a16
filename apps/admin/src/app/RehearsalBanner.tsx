import { Anchor } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useHolds, useSession } from '../api/session.ts';
import { Banner } from '../ui/Banner.tsx';

export function RehearsalBanner(): ReactNode {
  const { rehearsal } = useSession();
  const hasOutbox = useHolds('outbox.view');
  if (!rehearsal) return null;
  return (
    <Banner color="yellow" icon={<IconFlask aria-hidden />}>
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
    </Banner>
  );
}
