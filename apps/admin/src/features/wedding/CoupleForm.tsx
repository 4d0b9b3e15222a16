import { Button, Checkbox, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { SaveProblem } from '../../ui/SaveProblem.tsx';
import { CoupleFields } from './CoupleFields.tsx';
import { useWeddingForm } from './use-wedding-form.ts';

export function CoupleForm(): ReactNode {
  const [withSample, setWithSample] = useState(false);
  const { form, saving } = useWeddingForm(
    null,
    () => withSample && unwrap(api.POST('/api/admin/sample')),
  );
  return (
    <form onSubmit={saving.submit} noValidate>
      <Stack>
        <CoupleFields form={form} />
        <Checkbox
          label="Add a sample wedding to try things on"
          description="Four events and 1,500 invented guests, who are never really mailed. One click removes it."
          checked={withSample}
          onChange={(event) => setWithSample(event.currentTarget.checked)}
        />
        <SaveProblem saving={saving} />
        <Button type="submit" loading={saving.isPending}>
          Continue
        </Button>
      </Stack>
    </form>
  );
}
