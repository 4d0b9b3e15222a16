import type { Db } from '@dawat/db';
import {
  type Actor,
  DICTIONARY,
  defaultMessage,
  standingOf,
  type WaveKind,
  type WaveRun,
} from '@dawat/domain';
import {
  foreseeEarly,
  listComingWaves,
  listUpcomingEvents,
  listWaveGuests,
  loadPlan,
  modeFor,
  readMode,
  readWeddingClocks,
} from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import type { Preview } from '../batches/schemas.ts';
import { previewFor } from '../batches/try-out.ts';
import type { PlannedWave, PreviewChoice, Reach, ReminderPlan } from './schemas.ts';

export async function describePlan(
  { db, clock, mail }: Context,
  actor: Actor,
  eventId: string,
): Promise<ReminderPlan> {
  const event = await requireEvent(db, actor, 'mail.view', eventId);
  const installMode = await readMode({ db, mail });
  const mode = modeFor(installMode, event);
  const rehearsal = mode === 'rehearsal';
  const plan = await loadPlan(db, event, rehearsal);
  const now = clock.now();
  const upcoming = await listUpcomingEvents(db, now);
  const alike = upcoming.filter((other) => modeFor(installMode, other) === mode);
  const comingWaves = await listComingWaves(db, alike, rehearsal, now);
  const foreseen = foreseeEarly(comingWaves, now, (await readWeddingClocks(db)).time_zone);
  const waves: PlannedWave[] = [];
  for (const wave of plan.waves) {
    const { state, goesAt, run, earlyRuns } = standingOf(plan, wave, now);
    const coming = comingWaves.find((other) => other.wave.id === wave.id);
    const early = foreseen.get(wave.id) ?? 0;
    const before = await countMails(db, earlyRuns);
    waves.push({
      ...wave,
      state,
      goes_at: (run?.queued_at ?? goesAt).toISOString(),
      mails: run ? await countMails(db, [run, ...earlyRuns]) : before,
      guests: {
        on_time: (coming?.waiting.length ?? 0) - early,
        early,
        had_early: before ? before.sent + before.waiting : 0,
        spared: (run ?? coming)?.spared ?? 0,
      },
    });
  }
  return {
    time_zone: plan.quietHours.timeZone,
    rehearsal,
    sends_mail: mode !== 'without_mail',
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

/** For no guest in particular, since a plan is made before anybody has answered. */
export async function previewWave(
  { db, publicUrl }: Context,
  actor: Actor,
  eventId: string,
  { kind, locale }: PreviewChoice,
): Promise<Preview> {
  const event = await requireEvent(db, actor, 'mail.view', eventId);
  const wedding = await requireWedding(db);
  const nobody = { name: DICTIONARY[locale].message.testName, token: 'preview', locale };
  const message = defaultMessage({ wedding, event }, { locale, type: 'single' }, kind);
  return previewFor(publicUrl, { wedding, events: [event], isForWedding: false }, nobody, message);
}

/** A guest who dropped out of one mail and was in a later one counts once, by the later. */
async function countMails(db: Db, runs: WaveRun[]): Promise<PlannedWave['mails']> {
  if (runs.length === 0) return null;
  const mails = db
    .selectFrom('guest_mail')
    .distinctOn('guest_id')
    .select('status')
    .where(
      'wave_run_id',
      'in',
      runs.map(({ id }) => id),
    )
    .orderBy('guest_id')
    .orderBy((eb) => eb('status', '=', 'skipped'));
  return db
    .selectFrom(mails.as('mail'))
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('status', 'in', ['sent', 'delivered']).as('sent'),
      fn.countAll<number>().filterWhere('status', 'in', ['queued', 'sending']).as('waiting'),
      fn
        .countAll<number>()
        .filterWhere('status', 'in', ['failed', 'bounced', 'skipped'])
        .as('not_sent'),
    ])
    .executeTakeFirstOrThrow();
}
