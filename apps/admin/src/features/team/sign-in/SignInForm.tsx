import { Anchor, Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useSave } from '../../../ui/use-save.ts';

export function SignInForm({ email = '' }: { email?: string }): ReactNode {
  const queryClient = useQueryClient();
  const form = useForm({ initialValues: { email, password: '' } });
  const { submit, isPending, error } = useSave(form, {
    save: (body) => unwrap(api.POST('/api/session', { body })),
    onSaved: () => queryClient.invalidateQueries(),
  });
  return (
    <form onSubmit={submit}>
      <Stack>
        <TextInput
          label="E-mail"
          type="email"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          {...form.getInputProps('password')}
        />
        <ErrorAlert error={error} />
        <Button type="submit" loading={isPending}>
          Sign in
        </Button>
        {/* After a session has ended, a new tab keeps what was typed behind this form. */}
        <Anchor
          href="/admin/forgot-password"
          target={email ? '_blank' : undefined}
          size="sm"
          mx="auto"
        >
          Forgot your password?
        </Anchor>
      </Stack>
    </form>
  );
}
