import type { Db } from '@dawat/db';
import { type Actor, standingOf, type WaveKind } from '@dawat/domain';
import { isRehearsal, listWaveGuests, loadPlan } from '@dawat/worker';
import type { Context } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { countMails } from './queries.ts';
import type { PlannedWave, Reach, ReminderPlan } from './schemas.ts';

export async function describePlan(
  { db, clock, mail }: Context,
  actor: Actor,
  eventId: string,
): Promise<ReminderPlan> {
  const event = await requireEvent(db, actor, 'mail.view', eventId);
  const rehearsal = isRehearsal(mail, event);
  const plan = await loadPlan(db, event, rehearsal);
  const waves: PlannedWave[] = [];
  for (const wave of plan.waves) {
    const { state, goesAt, run } = standingOf(plan, wave, clock.now());
    const goes_at = (run?.queued_at ?? goesAt).toISOString();
    waves.push({ ...wave, state, goes_at, mails: run ? await countMails(db, run.id) : null });
  }
  return {
    time_zone: plan.quietHours.timeZone,
    rehearsal,
    reach: {
      reminder: await countReach(db, eventId, 'reminder'),
      nudge: await countReach(db, eventId, 'nudge'),
    },
    waves: waves.sort((a, b) => a.goes_at.localeCompare(b.goes_at)),
  };
}

async function countReach(db: Db, eventId: string, kind: WaveKind): Promise<Reach> {
  const guests = await listWaveGuests(db, eventId, kind);
  const by_mail = guests.filter(({ can_be_mailed }) => can_be_mailed).length;
  return { by_mail, without_mail: guests.length - by_mail };
}
