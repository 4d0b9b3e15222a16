import { cleanLine, type Delivery, type Reach } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { answerConditions } from './answer-filters.ts';
import type { GuestFilters } from './schemas.ts';
import { matchesSearch } from './search.ts';

type Condition = RawBuilder<boolean>;

const REACH: Record<Reach, Condition> = {
  email: sql`guest.email is not null`,
  phone: sql`guest.email is null and guest.phone is not null`,
  none: sql`guest.email is null and guest.phone is null`,
};

// Most weddings never move an event, and the first test spares them the view.
const NOT_YET_TOLD: Condition = sql`exists (select from event_change where is_outdated)
  and guest.id in (select guest_id from guest_not_yet_told)`;

/** A condition on `guest` alone, shared by the list, "select all" and whatever else filters it. */
export function matchesFilters(filters: GuestFilters & { event_id?: string }): Condition {
  const { event_id, q, rsvp_status, invitation_type, preferred_locale, tag, reach, delivery } =
    filters;
  const conditions = [
    sql`true`,
    event_id && sql`guest.event_id = ${event_id}`,
    invitation_type && sql`guest.invitation_type = ${invitation_type}`,
    preferred_locale && sql`guest.preferred_locale = ${preferred_locale}`,
    filters.source && sql`guest.source = ${filters.source}`,
    filters.inviter_id && isAssignedTo(filters.inviter_id),
    tag && sql`${cleanLine(tag)} = any(guest.tags)`,
    reach && REACH[reach],
    rsvp_status && hasInvitation(sql`status = ${rsvp_status}`),
    ...answerConditions(filters).map(hasInvitation),
    filters.exclusion &&
      sql`(select exclusion from guest_exclusion where guest_id = guest.id) = ${filters.exclusion}`,
    delivery && hasDelivery(delivery),
    filters.change && NOT_YET_TOLD,
    q && matchesSearch(q),
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

function isAssignedTo(inviterId: string): Condition {
  return inviterId === 'none'
    ? sql`guest.inviter_id is null`
    : sql`guest.inviter_id = ${inviterId}`;
}

function hasInvitation(condition: Condition): Condition {
  return sql`exists (select from invitation where guest_id = guest.id and ${condition})`;
}

function hasDelivery(delivery: Delivery): Condition {
  return delivery === 'opened'
    ? hasInvitation(sql`opened_at is not null`)
    : sql`(select delivery from guest_delivery where guest_id = guest.id) = ${delivery}`;
}
