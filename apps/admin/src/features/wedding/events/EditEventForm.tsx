import { checkEvent, EVENT_TRANSLATIONS } from '@dawat/domain';
import { Stack, Text, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { SaveBar } from '../../../ui/SaveBar.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Doubts } from '../../../ui/Translated.tsx';
import { useEdit } from '../../../ui/use-edit.ts';
import { toFormErrors } from '../../../ui/use-save.ts';
import { useTranslations } from '../../../ui/use-translations.ts';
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
  editableOf,
  obstacleToSaving,
  toEventDraft,
} from './event-draft.ts';
import { useChangeQuestion } from './use-change-question.ts';

const TIES = [
  ...EVENT_TRANSLATIONS,
  ['venue', 'venue_bn', 'address', 'address_bn', 'map_url'],
  ['starts_at', 'ends_at', 'rsvp_deadline', 'time_zone'],
  ['host_name_1', 'host_name_2', 'host_phone'],
];

export function EditEventForm({ event }: { event: Event }): ReactNode {
  const wedding = useWedding();
  const form: EventForm = useForm<EventDraft>({
    initialValues: toEventDraft(event, wedding.time_zone),
    validate(values) {
      const changes = changesBetween(form.getInitialValues(), values);
      return {
        ...translations.errors(values),
        ...toFormErrors(checkEvent(changes, wedding, event).errors),
      };
    },
  });
  const translations = useTranslations(form, {
    translations: [...EVENT_TRANSLATIONS, { field: 'address', of: ['venue'] }],
    earlier: event.earlier_texts,
  });
  const { question, ask, forget } = useChangeQuestion(event);
  const saving = useEdit(form, {
    stored: editableOf(event),
    toDraft: (stored) => toEventDraft(stored, wedding.time_zone),
    ties: TIES,
    lapsed: translations.lapsed,
    async save({ seen, base, draft }) {
      const changes = changesBetween(base, draft);
      const query = await ask(changes);
      if (!query) return null;
      const params = { path: { event_id: event.id }, query };
      const body = { ...changes, seen, still_right: translations.stillRight(draft) };
      return unwrap(api.PATCH('/api/admin/events/{event_id}', { params, body }));
    },
    stales: ['events', 'guests', 'cards'],
    onSaved(saved): void {
      if (!saved) return;
      forget();
      translations.askForMissing(form.getValues(), saved);
      saving.restart(editableOf(saved));
      notifications.show({ message: 'Saved.' });
    },
  });
  return (
    <form onSubmit={saving.submit} noValidate>
      <Doubts value={translations.doubtAbout}>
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
      </Doubts>
      {question && <ChangeDialog {...question} />}
    </form>
  );
}
