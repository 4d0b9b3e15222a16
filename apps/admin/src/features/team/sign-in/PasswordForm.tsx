import { LIMITS } from '@dawat/domain';
import { Alert, Button, PasswordInput, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useSave } from '../../../ui/use-save.ts';

export function PasswordForm(): ReactNode {
  const [isChanged, setChanged] = useState(false);
  const form = useForm({ initialValues: { current_password: '', new_password: '' } });
  const { submit, isPending, error } = useSave(form, {
    save(body) {
      setChanged(false);
      return unwrap(api.PUT('/api/account/password', { body }));
    },
    onSaved() {
      form.reset();
      setChanged(true);
    },
  });
  return (
    <Section title="Password" description="Changing it signs out your other devices.">
      <form onSubmit={submit}>
        <Stack>
          <PasswordInput
            label="Current password"
            autoComplete="current-password"
            {...form.getInputProps('current_password')}
          />
          <PasswordInput
            label="New password"
            description={`At least ${LIMITS.passwordMin} characters.`}
            autoComplete="new-password"
            {...form.getInputProps('new_password')}
          />
          <ErrorAlert error={error} />
          {isChanged && <Alert color="green">Your password is changed.</Alert>}
          <Button type="submit" mr="auto" loading={isPending}>
            Change password
          </Button>
        </Stack>
      </form>
    </Section>
  );
}
