import { Group, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Event, eventsQuery } from '../../../api/events.ts';
import { EditDialog, useUnsaved } from '../../../ui/EditDialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { type Addressees, offeredEvents, tickedEvents } from './addressees.ts';
import { EventTicks, TemplateSelect } from './Choices.tsx';
import { Composer } from './Composer.tsx';
import { compositionQuery } from './queries.ts';
import { TEMPLATE_NOUNS } from './templates.ts';
import { useDraft } from './use-draft.ts';

const UNSAVED_DRAFT = {
  title: 'Your draft is not saved yet',
  children: 'It is kept in this tab only, and is saved when you next open this composer.',
  discard: 'Close anyway',
};

interface Props {
  addressees: Addressees;
  onRecorded: (batchId: string) => void;
  onClose: () => void;
}

export function ComposeDialog({ addressees: start, onRecorded, onClose }: Props): ReactNode {
  const query = useQuery(eventsQuery);
  const [chosen, choose] = useState(start);
  const { kind, single, eventId, fromBatchId, isFixed } = chosen;
  const event = query.data?.find(({ id }) => id === eventId);
  const noun = TEMPLATE_NOUNS[kind];
  return (
    <EditDialog
      onClose={onClose}
      discardWords={UNSAVED_DRAFT}
      size={1040}
      fullScreen={useMediaQuery('(max-width: 48em)')}
      title={
        single
          ? `Send ${noun} to ${single.name}`
          : `Send ${noun}s${event ? ` for ${event.title_en}` : ''}`
      }
      styles={{ body: { paddingBottom: 0 } }}
    >
      <Loaded query={query}>
        {(all) => {
          const events = all.filter(({ id }) => chosen.offeredIds?.includes(id) ?? true);
          const eventIds = eventId ? undefined : tickedEvents(events, kind, chosen.eventIds);
          const addressees = { ...chosen, eventIds };
          return (
            <Stack>
              {!isFixed && (
                <Group align="flex-start" style={{ columnGap: 'var(--mantine-spacing-xl)' }}>
                  {!fromBatchId && (
                    <TemplateSelect
                      kind={kind}
                      disabled={Boolean(event?.called_off_at)}
                      onChange={(next) => choose({ ...chosen, ids: start.ids, kind: next })}
                    />
                  )}
                  {eventIds && (
                    <Ticks
                      events={offeredEvents(events, kind)}
                      addressees={addressees}
                      onChange={(ids) => choose({ ...chosen, ids: start.ids, eventIds: ids })}
                    />
                  )}
                </Group>
              )}
              <Drafting
                key={kind}
                addressees={addressees}
                onNarrow={(ids) => choose({ ...chosen, ids })}
                onRecorded={onRecorded}
              />
            </Stack>
          );
        }}
      </Loaded>
    </EditDialog>
  );
}

interface TicksProps {
  events: Event[];
  addressees: Addressees;
  onChange: (eventIds: string[]) => void;
}

function Ticks({ addressees, ...ticks }: TicksProps): ReactNode {
  const { data } = useQuery({ ...compositionQuery(addressees), enabled: false });
  const value = addressees.eventIds ?? [];
  const isCounted = !addressees.single && value.length > 0;
  return <EventTicks {...ticks} value={value} counts={isCounted ? data?.events : undefined} />;
}

interface DraftingProps extends Omit<Props, 'onClose'> {
  onNarrow: (ids: string[]) => void;
}

function Drafting({ addressees, ...actions }: DraftingProps): ReactNode {
  const { kind, eventId, eventIds, single, fromBatchId } = addressees;
  const hasEvents = eventIds?.length !== 0;
  const query = useQuery({ ...compositionQuery(addressees), enabled: hasEvents });
  const [draft, draftQuery] = useDraft({
    kind,
    event_id: eventId,
    household_id: single?.householdId,
    batch_id: fromBatchId,
  });
  useUnsaved(draft?.state === 'failed');
  if (hasEvents && draft && query.data) {
    return (
      <Composer
        {...actions}
        addressees={addressees}
        composition={query.data}
        isReading={query.isPlaceholderData}
        draft={draft}
      />
    );
  }
  return (
    <Stack pb="md">
      {hasEvents ? (
        <Loaded query={query.data ? draftQuery : query}>{() => null}</Loaded>
      ) : (
        <Text>Tick at least one event.</Text>
      )}
    </Stack>
  );
}
