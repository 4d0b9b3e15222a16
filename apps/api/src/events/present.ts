import { links, needsHosts } from '@dawat/domain';
import type { Context } from '../context.ts';
import type { EventRow } from './queries.ts';
import type { Event } from './schemas.ts';

export function presentEvent({ publicUrl }: Context, event: EventRow): Event {
  return {
    ...event,
    starts_at: event.starts_at.toISOString(),
    ends_at: event.ends_at?.toISOString() ?? null,
    rsvp_deadline: event.rsvp_deadline?.toISOString() ?? null,
    called_off_at: event.called_off_at?.toISOString() ?? null,
    public_url: links.event(publicUrl, event.slug),
    needs_hosts: needsHosts(event),
  };
}
