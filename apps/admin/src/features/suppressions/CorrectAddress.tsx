import { Button, Group, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { SaveProblem } from '../../ui/SaveProblem.tsx';
import { useEdit } from '../../ui/use-edit.ts';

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
  const saving = useEdit(form, {
    stored: { email },
    toDraft: (stored) => ({ email: stored.email ?? '' }),
    words: { email: { label: 'E-mail', show: String } },
    save: ({ draft, seen }) =>
      unwrap(
        api.PATCH('/api/admin/guests/{guest_id}', {
          params: { path: { guest_id } },
          body: { ...draft, seen },
        }),
      ),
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
      <SaveProblem saving={saving} />
    </form>
  );
}
