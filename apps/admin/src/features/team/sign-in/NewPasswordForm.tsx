import { LIMITS } from '@dawat/domain';
import { Button, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, unwrap, unwrapOrNull } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useSave } from '../../../ui/use-save.ts';

/** Only saving spends the link, so a mail scanner that opens it does no harm. */
export function NewPasswordForm({ token }: { token: string }): ReactNode {
  const query = useQuery({
    queryKey: ['reset-link', token],
    queryFn: () =>
      unwrapOrNull(
        api.POST('/api/password-reset/preview', { body: { token } }),
        'reset_link_spent',
      ),
  });
  return (
    <Loaded query={query}>
      {(link) => (link ? <Form token={token} email={link.email} /> : <Spent />)}
    </Loaded>
  );
}

function Form({ token, email }: { token: string; email: string }): ReactNode {
  const form = useForm({ initialValues: { new_password: '' } });
  const { submit, isPending, error } = useSave(form, {
    save: (values) =>
      unwrap(api.POST('/api/password-reset/completion', { body: { token, ...values } })),
    // A full load, since what is in memory may be someone else's.
    onSaved: () => window.location.replace('/admin/'),
  });
  return (
    <form onSubmit={submit}>
      <Stack>
        <TextInput label="E-mail" autoComplete="username" value={email} readOnly />
        <PasswordInput
          label="New password"
          description={`At least ${LIMITS.passwordMin} characters. Saving it signs out your other devices.`}
          autoComplete="new-password"
          {...form.getInputProps('new_password')}
        />
        <ErrorAlert error={error} />
        <Button type="submit" loading={isPending}>
          Save and sign in
        </Button>
      </Stack>
    </form>
  );
}

function Spent(): ReactNode {
  return (
    <Stack>
      <Text>This link was already used, or has expired.</Text>
      <Button component={Link} to="/forgot-password">
        Ask for a new link
      </Button>
    </Stack>
  );
}
