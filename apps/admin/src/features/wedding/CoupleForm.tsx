import { Button, Checkbox, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useSave } from '../../ui/use-save.ts';
import { CoupleFields } from './CoupleFields.tsx';
import { useWeddingForm } from './use-wedding-form.ts';

export function CoupleForm(): ReactNode {
  const form = useWeddingForm();
  const [withSample, setWithSample] = useState(false);
  const { submit, isPending, error } = useSave(form, {
    async save(body) {
      await unwrap(api.PUT('/api/admin/wedding', { body }));
      if (withSample) await unwrap(api.POST('/api/admin/sample'));
    },
    stales: ['wedding'],
  });
  return (
    <form onSubmit={submit} noValidate>
      <Stack>
        <CoupleFields form={form} />
        <Checkbox
          label="Add a sample wedding to try things on"
          description="Four ceremonies and 1,500 invented guests, who are never really mailed. One click removes it."
          checked={withSample}
          onChange={(event) => setWithSample(event.currentTarget.checked)}
        />
        <ErrorAlert error={error} />
        <Button type="submit" loading={isPending}>
          Continue
        </Button>
      </Stack>
    </form>
  );
}
