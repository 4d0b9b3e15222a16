import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ForgottenPassword } from '../features/team/sign-in/ForgottenPassword.tsx';
import { Doorway } from '../ui/Doorway.tsx';

export default function ForgotPasswordPage(): ReactNode {
  return (
    <Doorway title="Forgot your password?">
      <ForgottenPassword />
      <Text ta="center" size="sm" mt="md">
        <Anchor component={Link} inherit to="/">
          Back to signing in
        </Anchor>
      </Text>
    </Doorway>
  );
}
