import { DAYS_TO_UNDO } from '@dawat/domain';
import { Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { type Event, summaryQuery } from '../../../api/events.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Section } from '../../../ui/Section.tsx';
import { showUndoNotice } from '../../../ui/undo-notice.tsx';
import { unlessGone } from '../../../ui/unless-gone.ts';
import { useAction } from '../../../ui/use-action.ts';
import { useSave } from '../../../ui/use-save.ts';

interface Props {
  event: Event;
  onDeleted: () => void;
}

/** `children` prompts the host once the event has been called off or put back on. */
export function EventEnding({
  event,
  onDeleted,
  children,
}: Props & { children: ReactNode }): ReactNode {
  const [isDeleting, deleting] = useDisclosure();
  const params = { path: { event_id: event.id } };
  const path = '/api/admin/events/{event_id}/call-off';
  const callOff = useAction(() => unwrap(api.POST(path, { params })), ['events', 'guests']);
  const reinstate = useAction(() => unwrap(api.DELETE(path, { params })), ['events', 'guests']);
  return (
    <Section title="Call off or delete" description="These take effect at once.">
      {(callOff.isSuccess || reinstate.isSuccess) && children}
      <Group>
        {event.called_off_at ? (
          <Button
            variant="default"
            loading={reinstate.isPending}
            onClick={() => reinstate.mutate()}
          >
            Put the event back on
          </Button>
        ) : (
          <ConfirmButton
            question="Its pages will say that it is called off, and waiting invitations and reminders will not go. You are then asked to tell its guests."
            confirm="Call it off"
            action={callOff}
          >
            Call off
          </ConfirmButton>
        )}
        <Button variant="outline" color="red" onClick={deleting.open}>
          Delete event
        </Button>
      </Group>
      <ErrorAlert error={reinstate.error} />
      <Modal opened={isDeleting} onClose={deleting.close} title={`Delete ${event.title_en}?`}>
        <DeleteEventForm event={event} onDeleted={onDeleted} />
      </Modal>
    </Section>
  );
}

function DeleteEventForm({ event, onDeleted }: Props): ReactNode {
  const form = useForm({ initialValues: { confirm_title: '' } });
  const { submit, isPending, error } = useSave(form, {
    async save(query) {
      const deleted = await unlessGone(
        api.DELETE('/api/admin/events/{event_id}', {
          params: { path: { event_id: event.id }, query },
        }),
        `${event.title_en} is no longer among your events.`,
      );
      onDeleted();
      if (deleted !== null) void announceDeletion(event);
    },
    stales: ['events', 'guests'],
  });
  return (
    <Loaded query={useQuery(summaryQuery(event.id))}>
      {({ guests }) => (
        <form onSubmit={submit}>
          <Stack>
            <Text size="sm">
              This deletes the event and its list of {countOf(guests, 'guest')}. Their links to it
              stop working, and waiting mail is not sent. The households stay on the wedding’s list.
              You can undo it for {DAYS_TO_UNDO} days.
            </Text>
            {guests > 0 && (
              <TextInput
                label={`Type “${event.title_en}” to confirm`}
                {...form.getInputProps('confirm_title')}
              />
            )}
            <ErrorAlert error={error} />
            <Button type="submit" color="red" loading={isPending}>
              Delete it
            </Button>
          </Stack>
        </form>
      )}
    </Loaded>
  );
}

async function announceDeletion({ id, title_en }: Event): Promise<void> {
  const recent = await unwrap(api.GET('/api/admin/deletions')).catch(() => undefined);
  const deletion = recent?.items.find(
    ({ kind, events }) => kind === 'event' && events[0]?.id === id,
  );
  showUndoNotice(`${title_en} is deleted.`, deletion?.id);
}
