import { Alert, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useAction } from '../../../ui/use-action.ts';

export function OtherDevices(): ReactNode {
  const signOut = useAction(() => unwrap(api.DELETE('/api/account/other-sessions')), []);
  return (
    <Section title="Devices" description="For a lost phone or a borrowed computer.">
      <ErrorAlert error={signOut.error} />
      {signOut.isSuccess && <Alert color="green">Only this device is signed in.</Alert>}
      <Button
        variant="default"
        mr="auto"
        loading={signOut.isPending}
        onClick={() => signOut.mutate()}
      >
        Sign out other devices
      </Button>
    </Section>
  );
}
