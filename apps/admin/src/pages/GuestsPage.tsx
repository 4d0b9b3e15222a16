import { Button, Group, Stack, Text } from '@mantine/core';
import { IconFileImport, IconSend, IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Event, useEvent } from '../api/events.ts';
import { RecordAnswer } from '../features/answers/RecordAnswer.tsx';
import { PrintSelection } from '../features/day/print/PrintSelection.tsx';
import { DuplicatesLink } from '../features/guests/duplicates/DuplicatesLink.tsx';
import { ExportButton } from '../features/guests/exports/ExportButton.tsx';
import { ImportDialog } from '../features/guests/imports/ImportDialog.tsx';
import { AddGuestDialog } from '../features/guests/list/AddGuestDialog.tsx';
import { GuestDialog } from '../features/guests/list/GuestDialog.tsx';
import { GuestFilters } from '../features/guests/list/GuestFilters.tsx';
import { GuestResults } from '../features/guests/list/GuestResults.tsx';
import { LinkedFilters } from '../features/guests/list/LinkedFilters.tsx';
import { useGuestList } from '../features/guests/list/use-guest-list.ts';
import { InviteOn } from '../features/guests/people/InviteOn.tsx';
import { OtherEvents } from '../features/guests/people/OtherEvents.tsx';
import {
  ChangeSelection,
  DeleteSelection,
} from '../features/guests/selection/SelectionActions.tsx';
import { BatchDialog } from '../features/messages/batches/BatchDialog.tsx';
import { SingleSend, SingleSendDialog } from '../features/messages/batches/SingleSend.tsx';
import { MarkTold } from '../features/messages/changes/MarkTold.tsx';
import { formatCount } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';

type Dialog = 'add' | 'import' | 'send';

export default function GuestsPage(): ReactNode {
  const list = useGuestList();
  const { selection } = list;
  const event = useEvent(list.eventId);
  const [dialog, setDialog] = useState<Dialog>();
  const [guestId, setGuestId] = useState<string>();
  const [addresseeId, setAddresseeId] = useState<string>();
  const guestIds = [...selection.ids];
  const selected = event && { eventId: event.id, guestIds, onDone: selection.clear };
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="Guests"
      description={event && <DuplicatesLink eventId={event.id} />}
      actions={
        <Actions event={event} selected={selection.ids.size} open={setDialog}>
          <ExportButton
            eventId={event?.id}
            whom={{ filters: list.filters }}
            count={list.query.data?.total ?? 0}
          />
        </Actions>
      }
    >
      <GuestFilters list={list} />
      <LinkedFilters list={list} />
      <GuestResults list={list} onOpen={setGuestId} onMail={setAddresseeId}>
        {selected && <ChangeSelection {...selected} />}
        {event && <MarkTold eventId={event.id} guestIds={guestIds} onMarked={selection.clear} />}
        <InviteOn
          label={`Invite to another event (${formatCount(guestIds.length)})`}
          guestIds={guestIds}
          listedIn={event ? [event.id] : []}
        />
        {event && <ExportButton eventId={event.id} whom={{ guestIds }} count={guestIds.length} />}
        {event && <PrintSelection eventId={event.id} guestIds={guestIds} />}
        {selected && <DeleteSelection {...selected} />}
      </GuestResults>
      {guestId && (
        <GuestDialog
          guestId={guestId}
          actions={(guest) => (
            <>
              <SingleSend guest={guest} />
              <OtherEvents guest={guest} />
            </>
          )}
          answering={(guest) => <RecordAnswer guest={guest} />}
          onDeleted={() => selection.tick([guestId], false)}
          onClose={() => setGuestId(undefined)}
        />
      )}
      {addresseeId && (
        <SingleSendDialog
          guestId={addresseeId}
          kind="invitation"
          onClose={() => setAddresseeId(undefined)}
        />
      )}
      {event && dialog === 'add' && <AddGuestDialog event={event} onClose={close} />}
      {event && dialog === 'import' && <ImportDialog event={event} onClose={close} />}
      {event && dialog === 'send' && (
        <BatchDialog
          start={{ eventId: event.id, name: event.title_en, guestIds, kind: 'invitation' }}
          onClose={close}
        />
      )}
    </Page>
  );
}

interface ActionsProps {
  event: Event | undefined;
  selected: number;
  open: (dialog: Dialog) => void;
  /** Further buttons for the list. */
  children: ReactNode;
}

function Actions({ event, selected, open, children }: ActionsProps): ReactNode {
  const obstacle = obstacleToSending(event, selected);
  const onEvent = { disabled: !event, 'aria-describedby': event ? undefined : 'obstacle' };
  return (
    <Stack gap={4}>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<IconUserPlus size={16} aria-hidden />}
          {...onEvent}
          onClick={() => open('add')}
        >
          Add guest
        </Button>
        <Button
          variant="default"
          leftSection={<IconFileImport size={16} aria-hidden />}
          {...onEvent}
          onClick={() => open('import')}
        >
          Import
        </Button>
        {children}
        <Button
          leftSection={<IconSend size={16} aria-hidden />}
          disabled={obstacle !== null}
          aria-describedby="obstacle"
          onClick={() => open('send')}
        >
          Send invitations{selected > 0 && ` (${formatCount(selected)})`}
        </Button>
      </Group>
      <Text id="obstacle" size="xs" c="dimmed" ta={{ sm: 'right' }} mih="1lh">
        {obstacle}
      </Text>
    </Stack>
  );
}

function obstacleToSending(event: Event | undefined, selected: number): string | null {
  if (!event) return 'Choose one event to add, import, export or send.';
  if (event.called_off_at) return 'This event is called off, so nothing can be sent.';
  if (event.needs_hosts) return "Fill in the event's host details before sending.";
  return selected === 0 ? 'Select the guests to send to.' : null;
}
