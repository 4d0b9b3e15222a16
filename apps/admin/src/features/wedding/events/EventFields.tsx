import { DICTIONARY, formatDate } from '@dawat/domain';
import { Checkbox, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWedding } from '../../../api/wedding.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { optionsOf } from '../../../ui/format.ts';
import { GreetingFields } from '../../../ui/GreetingFields.tsx';
import { TimeZoneInput } from '../../../ui/TimeZoneInput.tsx';
import { Translated } from '../../../ui/Translated.tsx';
import { type EventForm, placeholderWarning } from './event-draft.ts';

interface Props {
  form: EventForm;
}

const PAIRS = { base: 1, xs: 2 };

export function EssentialFields({ form }: Props): ReactNode {
  const { time_zone } = useWedding();
  const { ceremony } = form.values;
  return (
    <SimpleGrid cols={PAIRS}>
      <NativeSelect
        label="Ceremony"
        withAsterisk
        data={optionsOf(DICTIONARY.en.ceremony)}
        {...form.getInputProps('ceremony')}
      />
      <TextInput
        label="Starts"
        type="datetime-local"
        withAsterisk
        description={`${spellDate(form.values.starts_at)} On the clocks of ${form.values.time_zone || time_zone}.`}
        {...form.getInputProps('starts_at')}
      />
      <TextInput
        label="Event name"
        withAsterisk
        placeholder={DICTIONARY.en.ceremony[ceremony]}
        {...form.getInputProps('title_en')}
      />
      <Translated field="title_bn">
        <TextInput
          label="Event name in Bangla"
          lang="bn"
          placeholder={DICTIONARY.bn.ceremony[ceremony]}
          {...form.getInputProps('title_bn')}
        />
      </Translated>
      <TextInput label="Venue" withAsterisk {...form.getInputProps('venue')} />
      <Translated field="venue_bn">
        <TextInput label="Venue in Bangla" lang="bn" {...form.getInputProps('venue_bn')} />
      </Translated>
      <Translated field="address">
        <TextInput label="Address" {...form.getInputProps('address')} />
      </Translated>
      <Translated field="address_bn">
        <TextInput label="Address in Bangla" lang="bn" {...form.getInputProps('address_bn')} />
      </Translated>
    </SimpleGrid>
  );
}

export function FurtherFields({ form }: Props): ReactNode {
  return (
    <>
      <SimpleGrid cols={PAIRS}>
        <Translated field="map_url">
          <TextInput label="Map link" inputMode="url" {...form.getInputProps('map_url')} />
        </Translated>
        <TextInput label="Dress code" {...form.getInputProps('dress_code')} />
        <TextInput label="Ends" type="datetime-local" {...form.getInputProps('ends_at')} />
        <TimeZoneInput
          placeholder={useWedding().time_zone}
          description="Only for an event abroad."
          {...form.getInputProps('time_zone')}
        />
      </SimpleGrid>
      <Textarea
        label="Information"
        placeholder="Parking, travel, gifts"
        autosize
        minRows={2}
        {...form.getInputProps('information')}
      />
      <SimpleGrid cols={PAIRS}>
        <TextInput
          label="Answer by"
          type="date"
          description={`${spellDate(form.values.rsvp_deadline)} To the end of that day; left blank, until the event starts.`}
          {...form.getInputProps('rsvp_deadline')}
        />
        <CountInput
          label="Capacity"
          description="People in all. It never turns away an invited guest."
          {...form.getInputProps('capacity')}
        />
      </SimpleGrid>
      <Checkbox
        label="Let anyone answer from the public page"
        {...form.getInputProps('open_rsvp', { type: 'checkbox' })}
      />
    </>
  );
}

export function HostFields({ form }: Props): ReactNode {
  const { host_name_1, host_phone } = form.values;
  return (
    <SimpleGrid cols={PAIRS}>
      <TextInput
        label="First host"
        withAsterisk
        description={placeholderWarning(host_name_1)}
        {...form.getInputProps('host_name_1')}
      />
      <TextInput label="Second host" {...form.getInputProps('host_name_2')} />
      <TextInput
        label="Host phone"
        type="tel"
        withAsterisk
        description={
          placeholderWarning(host_phone) ?? 'Shown on every invitation, and on the public page.'
        }
        {...form.getInputProps('host_phone')}
      />
    </SimpleGrid>
  );
}

export function EventGreetingFields({ form }: Props): ReactNode {
  const fallback = { ceremony: form.values.ceremony, wedding: useWedding().invitation_messages };
  return <GreetingFields form={form} fallback={fallback} />;
}

/** Browsers disagree on whether 02/03 is February or March, so the date is also said in words. */
function spellDate(typed: string): string {
  const day = new Date(typed.slice(0, 10));
  return Number.isNaN(day.getTime()) ? '' : `${formatDate(day, 'UTC', 'en')}.`;
}

export const HOSTS_HINT = 'The people in whose name the invitation goes out, usually the parents.';
export const GREETING_HINT =
  'The greeting on the page and in the mail. Left blank, the grey words are used.';
