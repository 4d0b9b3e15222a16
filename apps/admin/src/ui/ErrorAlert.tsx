import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  error: Error | null;
  children?: ReactNode;
}

export function ErrorAlert({ error, children }: Props): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red" icon={<IconAlertCircle aria-hidden />}>
      {error.message}
      {children}
    </Alert>
  );
}
