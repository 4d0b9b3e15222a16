import { SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Translated } from '../../ui/Translated.tsx';
import type { WeddingForm } from './use-wedding-form.ts';

export function CoupleFields({ form }: { form: WeddingForm }): ReactNode {
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Bride's name" withAsterisk {...form.getInputProps('bride_name')} />
        <Translated field="bride_name_bn">
          <TextInput
            label="Bride's name in Bangla"
            lang="bn"
            {...form.getInputProps('bride_name_bn')}
          />
        </Translated>
        <TextInput label="Groom's name" withAsterisk {...form.getInputProps('groom_name')} />
        <Translated field="groom_name_bn">
          <TextInput
            label="Groom's name in Bangla"
            lang="bn"
            {...form.getInputProps('groom_name_bn')}
          />
        </Translated>
      </SimpleGrid>
      <TextInput
        label="Contact phone"
        description="The number that guests are told to ring once answers have closed."
        type="tel"
        {...form.getInputProps('host_contact_phone')}
      />
    </>
  );
}
