import { needsHosts, type QuietHours, quietUntil, Refusal, timeOfDay } from '@dawat/domain';
import type { EventRow } from '../events/queries.ts';
import type { Wedding } from '../wedding/schemas.ts';

export function refuseUnsendable(event: EventRow): void {
  if (event.called_off_at) {
    throw new Refusal(
      'conflict',
      'event_called_off',
      'This event is called off, so its invitations cannot be sent.',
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

export function refuseInQuietHours(now: Date, wedding: Wedding, event: EventRow): void {
  const hours: QuietHours = {
    start: wedding.quiet_hours_start,
    end: wedding.quiet_hours_end,
    timeZone: event.time_zone ?? wedding.time_zone,
  };
  if (!quietUntil(now, hours)) return;
  throw new Refusal(
    'conflict',
    'quiet_hours',
    `It is ${timeOfDay(now, hours.timeZone)} in ${hours.timeZone}, and quiet hours last until ${hours.end}.`,
  );
}
