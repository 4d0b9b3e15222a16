import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { setupQuery } from '../api/session.ts';
import { SignInForm } from '../features/team/sign-in/SignInForm.tsx';
import { Doorway } from '../ui/Doorway.tsx';

export function SignInPage(): ReactNode {
  const setup = useQuery(setupQuery);
  if (setup.data?.needs_code) return <Navigate to="/setup" replace />;
  if (setup.data?.has_owner === false) {
    return (
      <Doorway title="Almost ready">
        <Text>
          Nobody owns this Dawat yet. Open the set-up link that was printed in the terminal when it
          started.
        </Text>
      </Doorway>
    );
  }
  return (
    <Doorway title="Sign in">
      <SignInForm />
    </Doorway>
  );
}
