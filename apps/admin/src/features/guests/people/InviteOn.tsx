import { Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { eventsQuery } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import { useAction } from '../../../ui/use-action.ts';

interface Props {
  guestIds: string[];
  /** The events that all of these guests are known to be in. */
  listedIn: string[];
  label: string;
}

/** Offered only while there is an event left to invite them to. */
export function InviteOn({ guestIds, listedIn, label }: Props): ReactNode {
  const events = useQuery(eventsQuery).data ?? [];
  const isSample = events.find(({ id }) => id === listedIn[0])?.is_sample ?? false;
  const choices = events.filter(
    ({ id, is_sample, called_off_at }) =>
      !listedIn.includes(id) && is_sample === isSample && !called_off_at,
  );
  const [isOpen, { open, close }] = useDisclosure();
  const [chosenId, setChosenId] = useState<string>();
  const chosen = choices.find(({ id }) => id === chosenId) ?? choices[0];
  const invite = useAction(
    async ({ id, title_en }: { id: string; title_en: string }) => {
      const counts = await unwrap(
        api.POST('/api/admin/events/{event_id}/linked-guests', {
          params: { path: { event_id: id } },
          body: { guest_ids: guestIds },
        }),
      );
      notifications.show({ message: describe(counts, title_en) });
      close();
    },
    ['guests'],
  );

  if (!chosen) return null;
  return (
    <>
      <Button variant="default" size="xs" onClick={open}>
        {label}
      </Button>
      <Modal
        opened={isOpen}
        onClose={close}
        title={`Invite ${countOf(guestIds.length, 'guest')} to another event`}
      >
        <Stack>
          <Radio.Group label="Which event?" value={chosen.id} onChange={setChosenId}>
            <Stack gap="xs" mt="xs">
              {choices.map(({ id, title_en }) => (
                <Radio key={id} value={id} label={title_en} />
              ))}
            </Stack>
          </Radio.Group>
          <Text size="sm" c="dimmed">
            They join its list with the same details and seats, and a new link. Nothing is sent yet.
          </Text>
          <ErrorAlert error={invite.error} />
          <Group justify="flex-end">
            <Button variant="default" onClick={close}>
              Cancel
            </Button>
            <Button loading={invite.isPending} onClick={() => invite.mutate(chosen)}>
              Add to the list
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}

function describe(
  { added, already_listed, missing }: ResponseOf<'inviteOn'>,
  title: string,
): string {
  return [
    `${countOf(added, 'guest')} added to ${title}.`,
    already_listed > 0 && `${formatCount(already_listed)} already on its list.`,
    missing > 0 && `${formatCount(missing)} deleted meanwhile.`,
  ]
    .filter(Boolean)
    .join(' ');
}
