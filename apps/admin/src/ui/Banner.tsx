import { Alert, type AlertProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** What is true on every screen, shown above it. */
export function Banner(props: AlertProps & { role?: 'alert' }): ReactNode {
  return <Alert role="status" color="orange" py="xs" mb="sm" maw={1280} mx="auto" {...props} />;
}
