import { checkEvent, EVENT_TRANSLATIONS } from '@dawat/domain';
import { Button, Checkbox, Group, Modal, Stack, Text, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { countOf } from '../../../ui/format.ts';
import { SaveBar } from '../../../ui/SaveBar.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Doubts } from '../../../ui/Translated.tsx';
import { useEdit } from '../../../ui/use-edit.ts';
import { toFormErrors } from '../../../ui/use-save.ts';
import { useTranslations } from '../../../ui/use-translations.ts';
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
import { type ChangeQuestion, useChangeQuestion } from './use-change-question.ts';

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

function ChangeDialog({ audience, cards, answer }: ChangeQuestion): ReactNode {
  const [stopsMail, setStopsMail] = useState(true);
  const [withdrawsCard, setWithdrawsCard] = useState(true);
  const save = (): void =>
    answer({
      keep_waiting_mail: !stopsMail,
      withdraw_card: withdrawsCard ? cards.published?.id : undefined,
    });
  const cancel = (): void => answer(null);
  return (
    <Modal opened onClose={cancel} title="Change the time or venue?">
      <Stack>
        {audience.is_announced && (
          <Text size="sm">
            The invitation will show a dated notice. Guests who have the old details are listed as
            not yet told until you mail or mark them. Saving sends nothing.
          </Text>
        )}
        {cards.published && (
          <Checkbox
            label={
              cards.draft
                ? 'Delete the uploaded card that guests see'
                : 'Take down your uploaded card'
            }
            description={`Does your uploaded card show the old time or venue? If not, untick this. Otherwise guests see the theme’s card until you publish ${cards.draft ? 'your draft' : 'one again'} under Card design.`}
            checked={withdrawsCard}
            onChange={({ currentTarget }) => setWithdrawsCard(currentTarget.checked)}
          />
        )}
        {audience.waiting_mails > 0 && (
          <Checkbox
            label={`Stop ${countOf(audience.waiting_mails, 'waiting mail')}`}
            description="You can then send it afresh. If you untick this, its When and Where lines are updated and it goes, but your own words stay as they are."
            checked={stopsMail}
            onChange={({ currentTarget }) => setStopsMail(currentTarget.checked)}
          />
        )}
        <Group justify="flex-end">
          <Button variant="default" onClick={cancel}>
            Keep editing
          </Button>
          <Button onClick={save}>Save the change</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
