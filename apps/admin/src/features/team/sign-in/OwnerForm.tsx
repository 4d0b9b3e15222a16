import { checkCredentials, LIMITS } from '@dawat/domain';
import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { toFormErrors, useSave } from '../../../ui/use-save.ts';

interface Props {
  token: string;
  onCreated: () => void;
}

export function OwnerForm({ token, onCreated }: Props): ReactNode {
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: (values) => toFormErrors(checkCredentials(values).errors),
  });
  const { submit, isPending, error } = useSave(form, {
    save: (values) => unwrap(api.POST('/api/setup', { body: { token, ...values } })),
    stales: ['session', 'setup'],
    onSaved: onCreated,
  });
  return (
    <form onSubmit={submit} noValidate>
      <Stack>
        <TextInput
          label="Your e-mail"
          type="email"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <PasswordInput
          label="Password"
          description={`At least ${LIMITS.passwordMin} characters.`}
          autoComplete="new-password"
          {...form.getInputProps('password')}
        />
        <ErrorAlert error={error} />
        <Button type="submit" loading={isPending}>
          Create account
        </Button>
      </Stack>
    </form>
  );
}
