import { ERASURE_PHRASE } from '@dawat/domain';
import { Alert, Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useSave } from '../../ui/use-save.ts';

export function ErasureForm(): ReactNode {
  const queryClient = useQueryClient();
  const [isErased, setErased] = useState(false);
  const form = useForm({ initialValues: { confirmation: '' } });
  const { submit, isPending, error } = useSave(form, {
    save: (body) => unwrap(api.POST('/api/admin/erasure', { body })),
    stales: ['guests', 'sender'],
    onSaved() {
      // Other screens would show their remembered guests for a moment.
      queryClient.removeQueries({ type: 'inactive' });
      form.reset();
      setErased(true);
    },
  });
  return (
    <form onSubmit={submit}>
      <Stack>
        <TextInput
          label={`To confirm, type “${ERASURE_PHRASE}”`}
          autoComplete="off"
          {...form.getInputProps('confirmation')}
        />
        <ErrorAlert error={error} />
        {isErased && !form.isDirty() && (
          <Alert color="green">The guest data is erased. Now delete the older backups.</Alert>
        )}
        <Button type="submit" color="red" mr="auto" loading={isPending}>
          Erase for good
        </Button>
      </Stack>
    </form>
  );
}
