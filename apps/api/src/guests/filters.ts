import { IS_INVITED } from '@dawat/db';
import {
  type Actor,
  checkFields,
  cleanLine,
  type Delivery,
  type Exclusion,
  type Invalid,
  readInstant,
  valuesOrRefuse,
} from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { guestInScope, householdInReach } from '../core/reach.ts';
import type { HouseholdFilters } from './households/schemas.ts';
import type { GuestFilters } from './schemas.ts';
import { matchesSearch, type Searched } from './search.ts';
import { IS_NOT_YET_TOLD } from './standing.ts';
import { stageOf, type Timed } from './to-do.ts';

type Condition = RawBuilder<boolean>;

type Filters = Timed<GuestFilters & { event_id?: string }>;

/** A condition on `household`: it is on some event's list. */
export const IS_LISTED = sql<boolean>`(household.id in (select household_id from guest))`;

/** A condition on `guest` alone, shared by the list, "select all" and the export. */
export function matchesFilters(filters: Filters, actor?: Actor): Condition {
  return all([
    guestInScope(filters.event_id, actor),
    ...onDetails(filters, 'guest'),
    ...onPlace(filters),
  ]);
}

/** A condition on `household`. The filters on seats, answers and mail must all hold at one event. */
export function householdMatches(filters: Timed<HouseholdFilters>, actor: Actor): Condition {
  const eventIds = filters.event_ids?.split(',');
  const atEvent = given([
    eventIds && sql<boolean>`guest.event_id = any(${eventIds}::uuid[])`,
    ...onPlace(filters),
  ]);
  const isListed =
    (atEvent.length > 0 || filters.event_id) &&
    sql<boolean>`(household.id in (
    select household_id from guest where ${all([guestInScope(filters.event_id, actor), ...atEvent])}
  )) is true`;
  const isOnAnyList =
    filters.is_listed !== undefined && sql<boolean>`${IS_LISTED} = ${filters.is_listed}`;
  return all([
    householdInReach(actor),
    ...onDetails(filters, 'household'),
    ...given([isListed, isOnAnyList]),
  ]);
}

const all = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` and `)})`;
const given = (conditions: (Condition | false | '' | undefined)[]): Condition[] =>
  conditions.flatMap((condition) => condition || []);

function onDetails(
  { q, preferred_locale, side, inviter_id, tag, reach }: Filters,
  of: Searched,
): Condition[] {
  const column = (name: string): RawBuilder<unknown> => sql.ref(`${of}.${name}`);
  const is = (name: string, value: string): Condition =>
    value === 'none' ? sql`${column(name)} is null` : sql`${column(name)} = ${value}`;
  const bestWay = sql`case when ${column('email')} is not null then 'email'
    when ${column('phone')} is not null then 'phone' else 'none' end`;
  return given([
    q && matchesSearch(q, of),
    preferred_locale && is('preferred_locale', preferred_locale),
    side && is('side', side),
    inviter_id && is('inviter_id', inviter_id),
    tag && sql<boolean>`${cleanLine(tag)} = any(${column('tags')})`,
    reach && sql<boolean>`${bestWay} = ${reach}`,
  ]);
}

function onPlace(filters: Filters): Condition[] {
  const { rsvp_status, invitation_type, source, exclusion, delivery, change } = filters;
  const { to_do, now } = filters;
  return given([
    invitation_type && sql<boolean>`guest.invitation_type = ${invitation_type}`,
    source && sql<boolean>`guest.source = ${source}`,
    rsvp_status && hasInvitation(sql`status = ${rsvp_status}`),
    ...answerConditions(filters).map(hasInvitation),
    exclusion && hasExclusion(exclusion),
    delivery && hasDelivery(delivery),
    change && IS_NOT_YET_TOLD,
    to_do && now && sql<boolean>`${stageOf(now)} = ${to_do}`,
  ]);
}

/** `is true` makes it one hashed pass. Without statistics, a join compares every pair of rows. */
function hasInvitation(condition: Condition): Condition {
  return sql`(guest.id in (select guest_id from invitation where ${condition})) is true`;
}

/** Most lists have no bounce or opt-out, and the first test spares them the view. */
export function hasExclusion(exclusion: Exclusion): Condition {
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
      sql<boolean>`${IS_COMING} and party_size > (
        select coalesce(sum(coalesce(people, invitation.party_size)), 0) from answer
        where invitation_id = invitation.id and question_id = ${unanswered_question_id}
      )`,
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
