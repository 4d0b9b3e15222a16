import { IS_INVITED } from '@dawat/db';
import {
  type Actor,
  checkFields,
  cleanLine,
  type Delivery,
  type Exclusion,
  type Invalid,
  type Reach,
  readInstant,
  valuesOrRefuse,
} from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { guestInScope } from '../core/reach.ts';
import type { GuestFilters } from './schemas.ts';
import { matchesSearch } from './search.ts';
import { isNotYetTold } from './standing.ts';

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
  if (delivery === 'invited') return IS_INVITED;
  if (delivery === 'opened') return hasInvitation(sql`opened_at is not null`);
  return sql`(select delivery from guest_delivery where guest_id = guest.id) = ${delivery}`;
}

// Only those who are coming count towards a question, as in the export.
const IS_COMING = sql`status = 'accepted'`;
const HAS_ANSWERED = sql`(status <> 'pending')`;

/** Conditions on `invitation`, for the filters on what guests answered and when. */
function answerConditions(filters: GuestFilters): Condition[] {
  const { has_answered, choice_id, answered_question_id, unanswered_question_id } = filters;
  const { answered_from, answered_before } = valuesOrRefuse(
    checkFields(filters, { answered_from: readUtc, answered_before: readUtc }),
  );
  return [
    has_answered !== undefined && sql<boolean>`${HAS_ANSWERED} = ${has_answered}`,
    answered_from && sql<boolean>`${HAS_ANSWERED} and answered_at >= ${answered_from}`,
    answered_before && sql<boolean>`${HAS_ANSWERED} and answered_at < ${answered_before}`,
    choice_id && sql<boolean>`${IS_COMING} and ${hasAnswer('choice_id', choice_id)}`,
    answered_question_id &&
      sql<boolean>`${IS_COMING} and ${hasAnswer('question_id', answered_question_id)}`,
    unanswered_question_id &&
      sql<boolean>`${IS_COMING} and not ${hasAnswer('question_id', unanswered_question_id)}`,
  ].flatMap((condition) => condition || []);
}

function hasAnswer(column: 'choice_id' | 'question_id', id: string): Condition {
  return sql`exists (
    select from answer where invitation_id = invitation.id and ${sql.ref(column)} = ${id}
  )`;
}

function readUtc(text: string): string | Invalid {
  return readInstant(text, 'UTC');
}
