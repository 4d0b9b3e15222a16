import { checkEvent } from '@dawat/domain';
import { Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { SaveBar } from '../../../ui/SaveBar.tsx';
import { Section } from '../../../ui/Section.tsx';
import { toFormErrors, useSave } from '../../../ui/use-save.ts';
import {
  EssentialFields,
  EventGreetingFields,
  GREETING_HINT,
  HOSTS_HINT,
  HostFields,
} from './EventFields.tsx';
import { BLANK_EVENT, type EventDraft, obstacleToSaving } from './event-draft.ts';

export function NewEventForm({ onCreated }: { onCreated: (event: Event) => void }): ReactNode {
  const wedding = useWedding();
  const form = useForm<EventDraft>({
    initialValues: BLANK_EVENT,
    validate: (values) => toFormErrors(checkEvent(values, wedding).errors),
  });
  const saving = useSave(form, {
    save: (body) => unwrap(api.POST('/api/admin/events', { body })),
    stales: ['events'],
    onSaved: onCreated,
  });
  return (
    <form onSubmit={saving.submit} noValidate>
      <Stack>
        <Section title="When and where">
          <EssentialFields form={form} />
        </Section>
        <Section title="Host details" description={HOSTS_HINT}>
          <HostFields form={form} />
        </Section>
        <Section title="Invitation messages" description={GREETING_HINT}>
          <EventGreetingFields form={form} />
        </Section>
        <SaveBar
          label="Save event"
          saving={saving}
          isDirty={form.isDirty()}
          obstacle={obstacleToSaving(form.values)}
        />
      </Stack>
    </form>
  );
}
