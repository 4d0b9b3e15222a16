import { NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useWedding } from '../../api/wedding.ts';
import { GreetingFields } from '../../ui/GreetingFields.tsx';
import { PHONE_REGIONS } from '../../ui/phone-regions.ts';
import { SaveBar } from '../../ui/SaveBar.tsx';
import { Section } from '../../ui/Section.tsx';
import { TimeZoneInput } from '../../ui/TimeZoneInput.tsx';
import { Doubts } from '../../ui/Translated.tsx';
import { CoupleFields } from './CoupleFields.tsx';
import { useWeddingForm } from './use-wedding-form.ts';

export function WeddingSettingsForm(): ReactNode {
  const { form, saving, translations } = useWeddingForm(useWedding(), () =>
    notifications.show({ message: 'Saved.' }),
  );
  return (
    <form onSubmit={saving.submit} noValidate>
      <Doubts value={translations.doubtAbout}>
        <Stack>
          <Section title="The couple">
            <CoupleFields form={form} />
            <TextInput
              label="Address for replies"
              description="Where a guest's reply to a mail goes."
              inputMode="email"
              {...form.getInputProps('host_email')}
            />
          </Section>
          <Section title="Place and hours">
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <TimeZoneInput
                description="If you change it, events keep their clock times: 7:30 pm stays 7:30 pm."
                {...form.getInputProps('time_zone')}
              />
              <NativeSelect
                label="Phone country"
                description="For numbers typed without a country code."
                data={PHONE_REGIONS}
                {...form.getInputProps('phone_region')}
              />
              <TextInput
                label="Quiet hours start"
                type="time"
                description="Mail waits during quiet hours."
                {...form.getInputProps('quiet_hours_start')}
              />
              <TextInput
                label="Quiet hours end"
                type="time"
                description="The same time as the start means none."
                {...form.getInputProps('quiet_hours_end')}
              />
            </SimpleGrid>
          </Section>
          <Section
            title="Invitation messages"
            description="The greeting for events that have none of their own. Left blank, each ceremony has built-in words."
          >
            <GreetingFields form={form} fallback={{ ceremony: 'wedding', wedding: {} }} />
          </Section>
          <SaveBar saving={saving} isDirty={form.isDirty()} />
        </Stack>
      </Doubts>
    </form>
  );
}
