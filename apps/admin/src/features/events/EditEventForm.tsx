import { checkEvent } from '@dawat/domain';
import { Stack, Text, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import type { Event } from '../../api/events.ts';
import { useWedding } from '../../api/wedding.ts';
import { SaveBar } from '../../ui/SaveBar.tsx';
import { Section } from '../../ui/Section.tsx';
import { toFormErrors, useSave } from '../../ui/use-save.ts';
import { ChangeDialog } from './ChangeDialog.tsx';
import {
  EssentialFields,
  EventGreetingFields,
  FurtherFields,
  GREETING_HINT,
  HOSTS_HINT,
  HostFields,
} from './EventFields.tsx';
import {
  changesBetween,
  type EventDraft,
  type EventForm,
  obstacleToSaving,
  toEventDraft,
} from './event-draft.ts';
import { useChangeQuestion } from './use-change-question.ts';

export function EditEventForm({ event }: { event: Event }): ReactNode {
  const wedding = useWedding();
  const changesIn = (values: EventDraft): Partial<EventDraft> =>
    changesBetween(form.getInitialValues(), values);
  const form: EventForm = useForm<EventDraft>({
    initialValues: toEventDraft(event, wedding.time_zone),
    validate: (values) => toFormErrors(checkEvent(changesIn(values), wedding, event).errors),
  });
  const { question, ask } = useChangeQuestion(event);
  const saving = useSave(form, {
    async save(values) {
      const body = changesIn(values);
      const query = await ask(body);
      if (!query) return null;
      const params = { path: { event_id: event.id }, query };
      return unwrap(api.PATCH('/api/admin/events/{event_id}', { params, body }));
    },
    stales: ['events', 'guests'],
    onSaved(saved) {
      if (!saved) return;
      form.setInitialValues(toEventDraft(saved, wedding.time_zone));
      form.reset();
      notifications.show({ message: 'Saved.' });
    },
  });
  return (
    <form onSubmit={saving.submit} noValidate>
      <Stack>
        <Section title="Settings">
          <EssentialFields form={form} />
          <FurtherFields form={form} />
          <div>
            <Title order={3}>Invitation messages</Title>
            <Text size="sm" c="dimmed">
              {GREETING_HINT}
            </Text>
          </div>
          <EventGreetingFields form={form} />
        </Section>
        <Section title="Host details" description={HOSTS_HINT}>
          <HostFields form={form} />
        </Section>
        <SaveBar
          saving={saving}
          isDirty={form.isDirty()}
          obstacle={obstacleToSaving(form.values)}
        />
      </Stack>
      {question && <ChangeDialog {...question} />}
    </form>
  );
}
