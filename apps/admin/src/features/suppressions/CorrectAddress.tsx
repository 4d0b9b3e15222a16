import { Button, Group, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useSave } from '../../ui/use-save.ts';

interface Props {
  guest: { guest_id: string; name: string; email: string | null };
  onCorrected: () => void;
}

export function CorrectAddress({ guest, onCorrected }: Props): ReactNode {
  const { guest_id, name, email } = guest;
  const form = useForm({
    initialValues: { email: email ?? '' },
    validate: {
      email: (typed) =>
        ['', email].includes(typed.trim().toLowerCase()) ? 'Type a different address.' : null,
    },
  });
  const saving = useSave(form, {
    save: (body) =>
      unwrap(api.PATCH('/api/admin/guests/{guest_id}', { params: { path: { guest_id } }, body })),
    stales: ['guests'],
    onSaved: onCorrected,
  });
  return (
    <form onSubmit={saving.submit} noValidate>
      <Group gap="xs" mt={6} align="flex-start">
        <TextInput
          type="email"
          aria-label={`E-mail of ${name}`}
          flex="1 1 12rem"
          {...form.getInputProps('email')}
        />
        <Button type="submit" variant="default" loading={saving.isPending}>
          Save address
        </Button>
      </Group>
      <ErrorAlert error={saving.error} />
    </form>
  );
}
