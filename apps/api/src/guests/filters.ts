import { type Actor, cleanLine, type Delivery, type Exclusion, type Reach } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { isNotYetTold } from '../changes/queries.ts';
import { guestInScope } from '../events/reach.ts';
import { answerConditions } from './answer-filters.ts';
import type { GuestFilters } from './schemas.ts';
import { matchesSearch } from './search.ts';

type Condition = RawBuilder<boolean>;

const REACH: Record<Reach, Condition> = {
  email: sql`guest.email is not null`,
  phone: sql`guest.email is null and guest.phone is not null`,
  none: sql`guest.email is null and guest.phone is null`,
};

/** A condition on `guest` alone, shared by the list, "select all" and the export. */
export function matchesFilters(
  filters: GuestFilters & { event_id?: string },
  actor?: Actor,
): Condition {
  const { rsvp_status, invitation_type, preferred_locale, source, inviter_id, tag } = filters;
  const { event_id, q, reach, exclusion, delivery, change } = filters;
  const conditions = [
    guestInScope(event_id, actor),
    q && matchesSearch(q),
    invitation_type && sql<boolean>`guest.invitation_type = ${invitation_type}`,
    preferred_locale && sql<boolean>`guest.preferred_locale = ${preferred_locale}`,
    source && sql<boolean>`guest.source = ${source}`,
    inviter_id && isAssignedTo(inviter_id),
    tag && sql<boolean>`${cleanLine(tag)} = any(guest.tags)`,
    reach && REACH[reach],
    rsvp_status && hasInvitation(sql`status = ${rsvp_status}`),
    ...answerConditions(filters).map(hasInvitation),
    exclusion && hasExclusion(exclusion),
    delivery && hasDelivery(delivery),
    change && isNotYetTold(),
  ].flatMap((condition) => condition || []);
  return sql`(${sql.join(conditions, sql` and `)})`;
}

function isAssignedTo(inviterId: string): Condition {
  return inviterId === 'none'
    ? sql`guest.inviter_id is null`
    : sql`guest.inviter_id = ${inviterId}`;
}

/** `is true` makes it one hashed pass. Without statistics, a join compares every pair of rows. */
function hasInvitation(condition: Condition): Condition {
  return sql`(guest.id in (select guest_id from invitation where ${condition})) is true`;
}

/** Most lists have no bounce or opt-out, and the first test spares them the view. */
function hasExclusion(exclusion: Exclusion): Condition {
  return sql`(guest.email is null or exists (select from suppression))
    and (select exclusion from guest_exclusion where guest_id = guest.id) = ${exclusion}`;
}

function hasDelivery(delivery: Delivery): Condition {
  return delivery === 'opened'
    ? hasInvitation(sql`opened_at is not null`)
    : sql`(select delivery from guest_delivery where guest_id = guest.id) = ${delivery}`;
}
