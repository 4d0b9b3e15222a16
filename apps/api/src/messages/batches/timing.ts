import { type Db, INVITED_AT } from '@dawat/db';
import {
  answerDeadline,
  lastTimeToFollowUp,
  type QuietHours,
  quietUntil,
  Refusal,
  type Template,
  timeOfDay,
} from '@dawat/domain';
import { findUselessFrom, forecast, type Send } from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import type { EventRow } from '../../wedding/events/queries.ts';
import type { SelectedGuest } from './recipients.ts';
import type { Composition, NewBatch } from './schemas.ts';

const DAY_MS = 24 * 60 * 60_000;

/** Mail that is about to be recorded. */
interface Planned {
  event: EventRow;
  kind: Template;
  recipients: SelectedGuest[];
  quietHours: QuietHours;
}

/** When real mail would leave, beside the deadline and the event. */
export async function forecastTiming(
  context: Context,
  planned: Planned,
  priority: number,
): Promise<Pick<Composition, 'daily_cap' | 'timing'>> {
  const { event, kind, recipients, quietHours } = planned;
  const now = context.clock.now();
  const mails = { eventId: event.id, kind, priority, count: recipients.length, quietHours };
  const { times, cap } = await forecast(context, mails, now);
  const last = times.at(-1);
  if (!last) return { daily_cap: null, timing: null };

  const ends = await listEnds(context.db, planned, now);
  const inTime = times.filter((time, index) => time < (ends[index] ?? Number.POSITIVE_INFINITY));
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
  request: Pick<NewBatch, 'override_quiet_hours' | 'wait_for_morning'>,
  now: Date,
): Promise<Pick<Send, 'runAt' | 'reason'>> {
  const { quietHours: hours } = planned;
  const ends = await listEnds(db, planned, now);
  const isUselessAt = (time: Date): boolean => ends.length > 0 && ends.every((end) => time >= end);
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

/** For each recipient, when the sender would drop their mail. Empty if it never would. */
async function listEnds(db: Db, { event, kind, recipients }: Planned, now: Date): Promise<Date[]> {
  if (kind === 'nudge') {
    const invitations = await db
      .selectFrom('invitation')
      .select(INVITED_AT.as('invited_at'))
      .where(sql<boolean>`guest_id = any(${recipients.map(({ id }) => id)}::uuid[])`)
      .orderBy('id')
      .execute();
    return invitations.map(({ invited_at }) => lastTimeToFollowUp(event, invited_at));
  }
  const end = await findUselessFrom(db, { eventId: event.id, kind }, now);
  return end && now < end ? recipients.map(() => end) : [];
}
