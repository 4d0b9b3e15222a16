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
import { useAction } from '../../../ui/use-action.ts';
import { useSave } from '../../../ui/use-save.ts';

interface Props {
  event: Event;
  onDeleted: () => void;
}

export function EventEnding({ event, onDeleted }: Props): ReactNode {
  const [isDeleting, deleting] = useDisclosure();
  const params = { path: { event_id: event.id } };
  const path = '/api/admin/events/{event_id}/call-off';
  const callOff = useAction(() => unwrap(api.POST(path, { params })), ['events', 'guests']);
  const reinstate = useAction(() => unwrap(api.DELETE(path, { params })), ['events']);
  return (
    <Section title="Call off or delete" description="These take effect at once.">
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
            question="Its pages will say that it is called off, and waiting invitations and reminders will not go."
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
      await unwrap(
        api.DELETE('/api/admin/events/{event_id}', {
          params: { path: { event_id: event.id }, query },
        }),
      );
      onDeleted();
    },
    stales: ['events', 'guests'],
  });
  return (
    <Loaded query={useQuery(summaryQuery(event.id))}>
      {({ guests }) => (
        <form onSubmit={submit}>
          <Stack>
            <Text size="sm">
              This erases the event and its {countOf(guests, 'guest')}, with their links and
              answers. It cannot be undone.
            </Text>
            {guests > 0 && (
              <TextInput
                label={`Type “${event.title_en}” to confirm`}
                {...form.getInputProps('confirm_title')}
              />
            )}
            <ErrorAlert error={error} />
            <Button type="submit" color="red" loading={isPending}>
              Delete for good
            </Button>
          </Stack>
        </form>
      )}
    </Loaded>
  );
}
