import { HAND_CHANNELS, type HandChannel } from '@dawat/domain';
import { Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { type ReactNode, useState } from 'react';
import { api, hasCode, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { CHANNEL_LABELS } from '../../../ui/labels.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { useAction } from '../../../ui/use-action.ts';
import type { News } from './use-news.ts';

interface Props {
  news: News;
  guestIds: string[];
  onMarked: () => void;
}

export function MarkTold({ news, guestIds, onMarked }: Props): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  const [channel, setChannel] = useState<HandChannel>('call');
  const mark = useAction(async () => {
    const { marked } = await unwrap(
      api.POST('/api/admin/events/{event_id}/told-marks', {
        params: { path: { event_id: news.eventId } },
        body: { guest_ids: guestIds, channel, calendar_sequence: news.calendar_sequence },
      }),
    ).catch(async (error) => {
      if (hasCode(error, 'details_changed')) await news.catchUp();
      throw error;
    });
    notifications.show({ message: `${countOf(marked, 'guest')} marked as told.` });
    close();
    onMarked();
  }, ['guests']);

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
          <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
            {news.details}
          </Text>
          <Radio.Group label="How did they hear of this?" value={channel}>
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
