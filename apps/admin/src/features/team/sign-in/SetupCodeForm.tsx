import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useSave } from '../../../ui/use-save.ts';

export function SetupCodeForm({ onAccepted }: { onAccepted: (code: string) => void }): ReactNode {
  const form = useForm({ initialValues: { token: '' } });
  const { submit, isPending, error } = useSave(form, {
    save: (body) => unwrap(api.POST('/api/setup/check', { body })).then(() => body.token),
    onSaved: onAccepted,
  });
  return (
    <form onSubmit={submit}>
      <Stack>
        <TextInput
          label="Set-up code"
          description="Capitals, spaces and punctuation do not matter."
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          {...form.getInputProps('token')}
        />
        <ErrorAlert error={error} />
        <Button type="submit" loading={isPending}>
          Continue
        </Button>
      </Stack>
    </form>
  );
}
