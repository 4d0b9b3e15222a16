import type { Template } from '@dawat/domain';
import { Button } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { QueryOf } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { formatCount } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import { BatchDialog } from './BatchDialog.tsx';
import { TEMPLATE_NOUNS } from './templates.ts';

type Filters = QueryOf<'listHouseholdIds'>;

interface Props {
  /** With one, the ids are of its guests. Without, they are of households. */
  event: Event | undefined;
  ids: string[];
  filters: Filters;
  /** Wraps the part of the label that a phone has no room for. */
  long: (words: string) => ReactNode;
}

export function SendToSelection({ event, ids, filters, long }: Props): ReactNode {
  const [start, setStart] = useState<Addressees>();
  const navigate = useNavigate();
  const kind = templateFor(event, filters);
  const noun = `${TEMPLATE_NOUNS[kind]}s`;
  const count = ids.length > 0 ? ` (${formatCount(ids.length)})` : '';

  const eventIds = filters.event_ids?.split(',');
  const asked = new URLSearchParams({ kind, ...(eventIds && { event_ids: eventIds.join() }) });

  function open(): void {
    if (ids.length > 0) setStart({ kind, ids, eventId: event?.id, eventIds });
    // With nobody selected, the Send screen offers everyone who is waiting for it.
    else void navigate(`/send?${asked}`);
  }
  return (
    <>
      <Button
        leftSection={<IconSend size={16} aria-hidden />}
        aria-label={`Send ${noun}${count}`}
        disabled={event && obstacleToSending(event, ids.length) !== null}
        aria-describedby={event && 'obstacle'}
        onClick={open}
      >
        <span>
          Send{long(` ${noun}`)}
          {count}
        </span>
      </Button>
      {start && <BatchDialog start={start} onClose={() => setStart(undefined)} />}
    </>
  );
}

/** What those whom the list shows are waiting for. */
function templateFor(event: Event | undefined, { change, to_do }: Filters): Template {
  if (event?.called_off_at || change === 'not_yet_told') return 'change';
  return to_do === 'follow_up' ? 'nudge' : 'invitation';
}

export function obstacleToSending(event: Event, selected: number): string | null {
  if (event.needs_hosts) return "Fill in the event's host details before sending.";
  if (selected > 0) return null;
  return event.called_off_at
    ? 'This event is called off. Select the guests to tell.'
    : 'Select the guests to send to.';
}
