import type { HandPurpose } from '@dawat/domain';
import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type ResponseOf, unwrap } from '../../api/client.ts';
import { eventsQuery } from '../../api/events.ts';
import { useWedding } from '../../api/wedding.ts';
import { Detail } from '../../ui/Detail.tsx';
import { formatMoment } from '../../ui/format.ts';
import { STATUS_LABELS } from '../../ui/JobStatus.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { CHANNEL_LABELS, KIND_LABELS, SAID_LABELS } from '../../ui/labels.ts';
import { describeAction, nameOf } from './words.ts';

type Happening = ResponseOf<'getHouseholdHistory'>['items'][number];

const SHOWN_AT_FIRST = 4;

const PURPOSES: Record<HandPurpose, string> = {
  invitation: 'Invited',
  chase: 'Followed up',
  change: 'Told of a change',
};

/** Said of one household, where the audit log's words are for any. */
const EDITS: Record<string, string> = {
  'household.created': 'Added',
  'household.updated': 'Changed',
  'guest.updated': 'Changed',
  'guest.created': 'Put on the list',
  'guest.deleted': 'Taken off the list',
};

export function HouseholdHistory({ householdId }: { householdId: string }): ReactNode {
  const { time_zone } = useWedding();
  const events = useQuery(eventsQuery).data;
  const [showsAll, setShowsAll] = useState(false);
  const params = { path: { household_id: householdId } };
  const query = useQuery({
    queryKey: ['guests', 'history', householdId],
    queryFn: () => unwrap(api.GET('/api/admin/households/{household_id}/history', { params })),
  });
  return (
    <Loaded query={query}>
      {({ items }) => (
        <Stack gap={6} role="group" aria-label="History">
          {items.length === 0 && <Detail parts={['Nothing has been sent or changed yet.']} />}
          {[...(showsAll ? items : items.slice(0, SHOWN_AT_FIRST)).entries()].map(([at, item]) => (
            <div key={items.length - at}>
              <Text size="sm">{describe(item)}</Text>
              <Detail
                parts={[
                  events?.find(({ id }) => id === item.event_id)?.title_en,
                  item.actor_name,
                  formatMoment(item.at, time_zone),
                ]}
              />
            </div>
          ))}
          {items.length > SHOWN_AT_FIRST && (
            <Button
              variant="subtle"
              size="compact-xs"
              mih={24}
              mr="auto"
              onClick={() => setShowsAll(!showsAll)}
            >
              {showsAll ? 'Show fewer' : `Show all ${items.length}`}
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

function describe({ type, what, outcome, fields }: Happening): string {
  const say = (labels: Record<string, string>, code: string | null): string =>
    labels[code ?? ''] ?? code ?? '';
  if (type === 'opened') return 'Opened their invitation';
  if (type === 'answered') return `Answered: ${say(SAID_LABELS, what)}`;
  if (type === 'mail')
    return `${say(KIND_LABELS, what)} by mail: ${say(STATUS_LABELS, outcome).toLowerCase()}`;
  if (type === 'mark')
    return `${say(PURPOSES, what)} ${say(CHANNEL_LABELS, outcome).replace(/^./, (first) => first.toLowerCase())}`;
  const action = EDITS[what] ?? describeAction(what);
  if (what === 'guest.answer_recorded') return `${action}: ${say(SAID_LABELS, outcome)}`;
  return what.endsWith('.updated') ? `${action}: ${fields.map(nameOf).join(', ')}` : action;
}
