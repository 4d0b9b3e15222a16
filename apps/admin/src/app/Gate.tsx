import { roleHolds } from '@dawat/domain';
import { Modal, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { type Session, SessionContext, sessionQuery } from '../api/session.ts';
import { WeddingContext, weddingQuery } from '../api/wedding.ts';
import { WORKPLACES } from '../api/workplace.ts';
import { SignInForm } from '../features/team/sign-in/SignInForm.tsx';
import { SignInPage } from '../pages/SignInPage.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Shell } from './Shell.tsx';

// Seen once, and its checks of phones and time zones would be a third of the first load.
const WelcomePage = lazy(() => import('../pages/WelcomePage.tsx'));

/** Lets through someone who is signed in. When a session ends, their screen stays as they left it. */
export function Gate(): ReactNode {
  const query = useQuery(sessionQuery);
  const [last, setLast] = useState<Session | null>(null);
  // A full load for someone else, who must not be shown what is in memory.
  if (last && query.data && query.data.user.id !== last.user.id) {
    return <Leave to={WORKPLACES[query.data.user.role]} />;
  }
  if (query.data && query.data !== last) setLast(query.data);

  if (!last) return <Loaded query={query}>{() => <SignInPage />}</Loaded>;
  if (!roleHolds(last.user.role, 'wedding.view')) return <Leave to={WORKPLACES[last.user.role]} />;
  return (
    <SessionContext value={last}>
      <WithWedding />
      <Modal
        opened={query.data === null}
        onClose={() => {}}
        withCloseButton={false}
        title="Sign in again"
        zIndex={1000}
      >
        <Text size="sm" mb="md">
          Your session has ended. What you typed is still here.
        </Text>
        <SignInForm email={last.user.email ?? ''} />
      </Modal>
    </SessionContext>
  );
}

function Leave({ to }: { to: string }): ReactNode {
  useEffect(() => window.location.replace(to), [to]);
  return null;
}

function WithWedding(): ReactNode {
  return (
    <Loaded query={useQuery(weddingQuery)}>
      {(wedding) =>
        wedding ? (
          <WeddingContext value={wedding}>
            <Shell />
          </WeddingContext>
        ) : (
          <Suspense>
            <WelcomePage />
          </Suspense>
        )
      }
    </Loaded>
  );
}
