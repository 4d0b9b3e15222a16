import { type Db, INVITED_AT } from '@dawat/db';
import {
  answerDeadline,
  lastTimeToFollowUp,
  quietUntil,
  Refusal,
  type Template,
  timeOfDay,
} from '@dawat/domain';
import { findUselessFrom, forecast, type Send } from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import type { Recipient } from './recipients.ts';
import type { BatchOrder, Composition } from './schemas.ts';
import type { Scope } from './scope.ts';

const DAY_MS = 24 * 60 * 60_000;

/** Mail that is about to be recorded. */
interface Planned {
  scope: Scope;
  kind: Template;
  recipients: Recipient[];
}

/** When real mail would leave, beside the deadline and the event. */
export async function forecastTiming(
  context: Context,
  planned: Planned,
  priority: number,
): Promise<Pick<Composition, 'daily_cap' | 'timing'>> {
  const { scope, kind, recipients } = planned;
  const {
    quietHours,
    events: [event],
  } = scope;
  const now = context.clock.now();
  const mails = { eventId: event.id, kind, priority, count: recipients.length, quietHours };
  const { times, cap } = await forecast(context, mails, now);
  const last = times.at(-1);
  if (!last) return { daily_cap: null, timing: null };

  const ends = await listEnds(context.db, planned, now);
  const inTime = times.filter((time, index) => time.getTime() < (ends[index] ?? 0));
  const closesAt = answerDeadline(event);
  const days = 1 + Math.round((last.getTime() - now.getTime()) / DAY_MS);
  return {
    daily_cap: cap && { per_day: cap.perDay, today: cap.today, days },
    timing: {
      last_leaves_at: last.toISOString(),
      answers_close_at: closesAt.toISOString(),
      starts_at: event.starts_at.toISOString(),
      after_deadline: kind === 'invitation' ? inTime.filter((time) => time >= closesAt).length : 0,
      too_late: times.length - inTime.length,
    },
  };
}

/** When the batch starts to go. Refuses one that would be of no use by then. */
export async function chooseStart(
  db: Db,
  planned: Planned,
  request: Pick<BatchOrder, 'override_quiet_hours' | 'wait_for_morning'>,
  now: Date,
): Promise<Pick<Send, 'runAt' | 'reason'>> {
  const { quietHours: hours } = planned.scope;
  const ends = await listEnds(db, planned, now);
  const isUselessAt = (time: Date): boolean =>
    ends.length > 0 && ends.every((end) => time.getTime() >= end);
  if (isUselessAt(now)) {
    throw new Refusal(
      'conflict',
      'answers_closed',
      'Answers have closed, or close within the hour, so a follow-up would lead to a closed form. Move “Answer by” first, or ring these guests.',
    );
  }
  const morning = !request.override_quiet_hours && quietUntil(now, hours);
  if (!morning) return {};
  const night = `It is ${timeOfDay(now, hours.timeZone)} in ${hours.timeZone}, and quiet hours last until ${hours.end}.`;
  if (!request.wait_for_morning) throw new Refusal('conflict', 'quiet_hours', night);
  if (isUselessAt(morning)) {
    const message = `${night} By then this mail would be too late, so send it now.`;
    throw new Refusal('conflict', 'too_late_by_morning', message);
  }
  return { runAt: morning, reason: 'quiet_hours' };
}

/** For each recipient, when the sender would drop their mail, in milliseconds. */
async function listEnds(
  db: Db,
  { scope, kind, recipients }: Planned,
  now: Date,
): Promise<number[]> {
  const ends = new Map<string, number>();
  const guests = recipients.flatMap((recipient) => recipient.guests);
  for (const event of scope.events) {
    const ids = guests.filter(({ event_id }) => event_id === event.id).map(({ id }) => id);
    if (kind === 'nudge') {
      const invitations = await db
        .selectFrom('invitation')
        .select(['guest_id', INVITED_AT.as('invited_at')])
        .where(sql<boolean>`guest_id = any(${ids}::uuid[])`)
        .execute();
      for (const { guest_id, invited_at } of invitations)
        ends.set(guest_id, lastTimeToFollowUp(event, invited_at).getTime());
    } else {
      const end = await findUselessFrom(db, { eventId: event.id, kind }, now);
      if (end && now < end) for (const id of ids) ends.set(id, end.getTime());
    }
  }
  return recipients.map((recipient) =>
    Math.max(...recipient.guests.map(({ id }) => ends.get(id) ?? Number.POSITIVE_INFINITY)),
  );
}
