import { HAND_CHANNELS, type HandChannel } from '@dawat/domain';
import { Button, Group, Modal, Radio, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { changeAudienceQuery } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { CHANNEL_LABELS } from '../../../ui/labels.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { useAction } from '../../../ui/use-action.ts';

interface Props {
  eventId: string;
  guestIds: string[];
  onMarked: () => void;
}

/** Offered only while somebody is left to tell. */
export function MarkTold({ eventId, guestIds, onMarked }: Props): ReactNode {
  const audience = useQuery(changeAudienceQuery(eventId)).data;
  const [isOpen, { open, close }] = useDisclosure();
  const [channel, setChannel] = useState<HandChannel>('call');
  const mark = useAction(async () => {
    const { marked } = await unwrap(
      api.POST('/api/admin/events/{event_id}/told-marks', {
        params: { path: { event_id: eventId } },
        body: { guest_ids: guestIds, channel },
      }),
    );
    notifications.show({ message: `${countOf(marked, 'guest')} marked as told.` });
    close();
    onMarked();
  }, ['guests']);

  if (!audience?.not_yet_told) return null;
  return (
    <>
      <SelectionButton count={guestIds.length} onClick={open}>
        Mark as told
      </SelectionButton>
      <Modal
        opened={isOpen}
        onClose={close}
        title={`Mark ${countOf(guestIds.length, 'guest')} as told`}
      >
        <Stack>
          <Radio.Group label="How did they hear of the change?" value={channel}>
            <Stack gap="xs" mt="xs">
              {HAND_CHANNELS.map((value) => (
                <Radio
                  key={value}
                  value={value}
                  label={CHANNEL_LABELS[value]}
                  onChange={() => setChannel(value)}
                />
              ))}
            </Stack>
          </Radio.Group>
          <ErrorAlert error={mark.error} />
          <Group justify="flex-end">
            <Button variant="default" onClick={close}>
              Cancel
            </Button>
            <Button loading={mark.isPending} onClick={() => mark.mutate()}>
              Mark as told
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
