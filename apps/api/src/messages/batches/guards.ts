import {
  invalidFields,
  needsHosts,
  notFound,
  Refusal,
  type Template,
  WHY_NO_MAIL,
} from '@dawat/domain';
import type { EventRow } from '../../wedding/events/queries.ts';
import type { SortedSelection } from './recipients.ts';
import type { NewBatch } from './schemas.ts';

export function refuseUnsendable(event: EventRow, kind: Template): void {
  if (event.called_off_at && kind !== 'change') {
    throw new Refusal(
      'conflict',
      'event_called_off',
      'This event is called off, so only a change of details can be sent.',
    );
  }
  if (needsHosts(event)) {
    throw new Refusal(
      'conflict',
      'needs_hosts',
      "Set the host's name and phone on this event first: every invitation shows them.",
    );
  }
}

export function refuseBothHours({ override_quiet_hours, wait_for_morning }: NewBatch): void {
  if (!override_quiet_hours || !wait_for_morning) return;
  const message = 'Give this or override_quiet_hours, not both.';
  throw invalidFields([{ field: 'wait_for_morning', message }]);
}

export function refuseStaleText(event: EventRow, composedFrom: number | undefined): void {
  if (composedFrom === undefined || composedFrom === event.calendar_sequence) return;
  throw new Refusal(
    'conflict',
    'details_changed',
    "The event's details changed after this text was written. Nothing was sent.",
  );
}

export function refuseExcluded({ guests: [guest], recipients }: SortedSelection): void {
  if (!guest) throw notFound('guest');
  if (recipients.length > 0) return;
  const reason = guest.exclusion ?? 'not_invited';
  throw new Refusal('conflict', reason, WHY_NO_MAIL[reason]);
}
