import { Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, type BodyOf, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { printInNewTab } from './print-in-new-tab.ts';

type Layout = BodyOf<'printInvitations'>['layout'];

interface Props {
  eventId: string;
  guestIds: string[];
}

export function PrintSelection(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <SelectionButton count={props.guestIds.length} onClick={() => setOpen(true)}>
        Print
      </SelectionButton>
      {isOpen && <PrintDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PrintDialog({ eventId, guestIds, onClose }: Props & { onClose: () => void }): ReactNode {
  const [layout, setLayout] = useState<Layout>('cards');
  const fetchPage = (): Promise<string> =>
    unwrap<string>(
      api.POST('/api/admin/events/{event_id}/print/invitations', {
        params: { path: { event_id: eventId } },
        body: { layout, guest_ids: guestIds },
        parseAs: 'text',
      }),
    );
  const printing = useAction(() => printInNewTab(fetchPage), ['guests']);
  return (
    <Modal opened onClose={onClose} title={`Print for ${countOf(guestIds.length, 'guest')}`}>
      <Stack>
        <Radio.Group
          label="What to print"
          value={layout}
          onChange={(value) => setLayout(value as Layout)}
        >
          <Stack gap="xs" mt="xs">
            <Radio
              value="cards"
              label="Cards"
              description="In the event’s theme and each guest’s language, two to an A4 sheet."
              data-autofocus
            />
            <Radio
              value="labels"
              label="Envelope labels"
              description="Name and address, on A4 sheets of 14 labels (L7163)."
            />
          </Stack>
        </Radio.Group>
        <Text size="sm">
          Each has the guest’s own QR code. Whoever holds it can answer for them.
        </Text>
        <ErrorAlert error={printing.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button
            loading={printing.isPending}
            onClick={() => printing.mutate(undefined, { onSuccess: onClose })}
          >
            Open to print
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
