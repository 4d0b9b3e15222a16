import { mainEvent, themeOf } from '@dawat/domain';
import { Button, Checkbox, Group, Modal, NativeSelect, Radio, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type BodyOf, unwrap } from '../../../api/client.ts';
import { eventsQuery } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { EventChecks } from '../../../ui/EventChecks.tsx';
import { countOf } from '../../../ui/format.ts';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { printInNewTab } from './print-in-new-tab.ts';

type Layout = BodyOf<'printInvitations'>['layout'];

interface Props {
  /** The event whose guests are selected. Without one, households are. */
  eventId: string | undefined;
  ids: string[];
}

export function PrintSelection(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <SelectionButton count={props.ids.length} onClick={() => setOpen(true)}>
        Print
      </SelectionButton>
      {isOpen && <PrintDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PrintDialog({ eventId, ids, onClose }: Props & { onClose: () => void }): ReactNode {
  const events = (useQuery(eventsQuery).data ?? []).filter(({ called_off_at }) => !called_off_at);
  const real = events.filter(({ is_sample }) => !is_sample);
  const [ticked, setTicked] = useState<string[]>();
  const event_ids = ticked ?? (real.length > 0 ? real : events).map(({ id }) => id);
  const chosen = events.filter(({ id }) => event_ids.includes(id));
  const [themedId, setThemedId] = useState<string>();
  const themed = chosen.find(({ id }) => id === themedId) ?? mainEvent(chosen);
  const [layout, setLayout] = useState<Layout>('cards');
  const [mention_seats, setMentionSeats] = useState(false);
  const fetchPage = (): Promise<string> =>
    unwrap<string>(
      eventId
        ? api.POST('/api/admin/events/{event_id}/print/invitations', {
            params: { path: { event_id: eventId } },
            body: { layout, mention_seats, guest_ids: ids },
            parseAs: 'text',
          })
        : api.POST('/api/admin/print/invitations', {
            body: {
              layout,
              mention_seats,
              household_ids: ids,
              event_ids,
              theme: themed && themeOf(themed),
            },
            parseAs: 'text',
          }),
    );
  const printing = useAction(() => printInNewTab(fetchPage), ['guests']);
  return (
    <Modal
      opened
      onClose={onClose}
      title={`Print for ${countOf(ids.length, eventId ? 'guest' : 'household')}`}
    >
      <Stack>
        {!eventId && (
          <EventChecks
            label="Events"
            description="Each household’s card has those that it is invited to. One with none gets no card."
            events={events}
            value={event_ids}
            onChange={setTicked}
          />
        )}
        <Radio.Group
          label="What to print"
          value={layout}
          onChange={(value) => setLayout(value as Layout)}
        >
          <Stack gap="xs" mt="xs">
            <Radio
              value="cards"
              label="Cards"
              description={
                eventId
                  ? 'In the event’s theme and each guest’s language, two to an A4 sheet.'
                  : 'In each household’s language. A card with several events takes an A4 sheet, and is folded.'
              }
              data-autofocus
            />
            <Radio
              value="labels"
              label="Envelope labels"
              description="Name and address, on A4 sheets of 14 labels (L7163)."
            />
          </Stack>
        </Radio.Group>
        {layout === 'cards' && !eventId && chosen.length > 1 && (
          <NativeSelect
            label="In the theme of"
            data={chosen.map(({ id, title_en }) => ({ value: id, label: title_en }))}
            value={themed?.id}
            onChange={({ target }) => setThemedId(target.value)}
          />
        )}
        {layout === 'cards' && (
          <Checkbox
            label="Say how many seats are kept"
            checked={mention_seats}
            onChange={({ target }) => setMentionSeats(target.checked)}
          />
        )}
        <Text size="sm">
          Each has the household’s own QR code. Whoever holds it can answer for them.
        </Text>
        <ErrorAlert error={printing.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button
            disabled={!eventId && event_ids.length === 0}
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
