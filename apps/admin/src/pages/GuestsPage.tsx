import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback, useState } from 'react';
import { eventsQuery, useEvent } from '../api/events.ts';
import { RecordAnswer } from '../features/answers/RecordAnswer.tsx';
import { HouseholdHistory } from '../features/core/HouseholdHistory.tsx';
import { PrintSelection } from '../features/day/print/PrintSelection.tsx';
import { DuplicatesLink } from '../features/guests/duplicates/DuplicatesLink.tsx';
import { MergeDialog } from '../features/guests/duplicates/MergeDialog.tsx';
import { ExportButton } from '../features/guests/exports/ExportButton.tsx';
import { AddHouseholdDialog } from '../features/guests/household/AddHouseholdDialog.tsx';
import { HouseholdDialog } from '../features/guests/household/HouseholdDialog.tsx';
import { ImportDialog } from '../features/guests/imports/ImportDialog.tsx';
import { GuestFilters } from '../features/guests/list/GuestFilters.tsx';
import { GuestResults } from '../features/guests/list/GuestResults.tsx';
import { ListHeader, Long } from '../features/guests/list/ListHeader.tsx';
import { useGuestList } from '../features/guests/list/use-guest-list.ts';
import { PutOnList, TakeOffList } from '../features/guests/selection/ListActions.tsx';
import {
  ChangeSelection,
  DeleteSelection,
} from '../features/guests/selection/SelectionActions.tsx';
import {
  obstacleToSending,
  SendToSelection,
} from '../features/messages/batches/SendToSelection.tsx';
import {
  HouseholdSend,
  SingleSend,
  SingleSendDialog,
} from '../features/messages/batches/SingleSend.tsx';
import { MarkTold } from '../features/messages/changes/MarkTold.tsx';
import { NotYetTold } from '../features/messages/changes/NotYetTold.tsx';
import { useNews } from '../features/messages/changes/use-news.ts';
import { DeletionsLink } from '../features/upkeep/deletions/DeletionsLink.tsx';
import { SelectionButton } from '../ui/SelectionButton.tsx';
import { useUrlRequest } from '../ui/use-url-request.ts';

export default function GuestsPage(): ReactNode {
  const list = useGuestList();
  const { eventId, selection } = list;
  const events = useQuery(eventsQuery).data;
  const event = useEvent(eventId);
  const news = useNews(eventId);
  const [dialog, setDialog] = useState<'add' | 'import'>();
  const [opened, setOpened] = useState<{ id: string; at?: string }>();
  const [merging, setMerging] = useState<[string, string]>();
  const [addresseeId, setAddresseeId] = useState<string>();
  const open = useCallback((id: string, at?: string) => setOpened({ id, at }), []);
  useUrlRequest('household', open);
  const ids = [...selection.ids];
  const selected = { eventId, ids, onDone: selection.clear };
  const pair = !eventId && ids.length === 2 && (ids as [string, string]);
  const close = (): void => setDialog(undefined);

  return (
    <Stack gap="xs" maw={1280} mx="auto">
      <ListHeader
        list={list}
        onAdd={() => setDialog('add')}
        onImport={() => setDialog('import')}
        obstacle={event ? obstacleToSending(event, ids.length) : null}
      >
        <ExportButton
          eventId={eventId}
          whom={{ filters: list.filters }}
          count={list.shown.data?.total ?? 0}
        />
        {(event || !eventId) && (
          <SendToSelection
            event={event}
            ids={ids}
            filters={list.filters}
            long={(words) => <Long>{words}</Long>}
          />
        )}
      </ListHeader>
      {event && <NotYetTold event={event} />}
      <GuestFilters list={list} />
      <GuestResults
        list={list}
        onOpen={open}
        onMail={setAddresseeId}
        links={
          <>
            <DuplicatesLink eventId={eventId} />
            <DeletionsLink />
          </>
        }
      >
        {pair && (
          <SelectionButton count={2} onClick={() => setMerging(pair)}>
            Merge
          </SelectionButton>
        )}
        <PutOnList {...selected} />
        {!eventId && <TakeOffList {...selected} />}
        <ChangeSelection {...selected} />
        {news && <MarkTold news={news} guestIds={ids} onMarked={selection.clear} />}
        <ExportButton eventId={eventId} whom={{ ids }} count={ids.length} />
        <PrintSelection eventId={eventId} ids={ids} />
        <DeleteSelection {...selected} />
      </GuestResults>
      {events && opened && (
        <HouseholdDialog
          householdId={opened.id}
          events={events}
          eventId={opened.at ?? eventId}
          writing={(guest) => <SingleSend guest={guest} />}
          mailing={(household) => <HouseholdSend household={household} />}
          answering={(household) => <RecordAnswer household={household} events={events} />}
          history={<HouseholdHistory householdId={opened.id} />}
          onGone={(gone) => selection.tick(gone, false)}
          onMerge={(otherId) => {
            setOpened(undefined);
            setMerging([opened.id, otherId]);
          }}
          onClose={() => setOpened(undefined)}
        />
      )}
      {addresseeId && (
        <SingleSendDialog
          guestId={addresseeId}
          kind={list.filters.change || event?.called_off_at ? 'change' : 'invitation'}
          onClose={() => setAddresseeId(undefined)}
        />
      )}
      {events && dialog === 'add' && (
        <AddHouseholdDialog events={events} eventId={eventId} onClose={close} />
      )}
      {merging && (
        <MergeDialog
          householdIds={merging}
          onMerged={selection.clear}
          onClose={() => setMerging(undefined)}
        />
      )}
      {events && dialog === 'import' && <ImportDialog event={event} onClose={close} />}
    </Stack>
  );
}
