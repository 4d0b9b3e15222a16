import { needsHosts } from './hosts.ts';
import { type QuietHours, quietUntil } from './quiet-hours.ts';
import { answerDeadline } from './rsvp.ts';
import { inZone } from './time.ts';

export const WAVE_KINDS = ['reminder', 'nudge'] as const;
export type WaveKind = (typeof WAVE_KINDS)[number];

export const WAVE_STATES = ['planned', 'due', 'gone', 'off', 'too_late', 'blocked'] as const;
export type WaveState = (typeof WAVE_STATES)[number];

/** Time to correct a mistyped date, before a wave that it made overdue tells every guest. */
const SETTLE_MS = 15 * 60_000;
/** A follow-up that leaves later than this before answers close would be read at a closed form. */
const TIME_TO_READ_MS = 60 * 60_000;
const DAY_MS = 24 * 60 * 60_000;
/** A new deadline repeats a follow-up only if that puts it at least this long after the first. */
const BETWEEN_FOLLOW_UPS_MS = 3 * DAY_MS;
/** A reminder at least this many days before is about the wedding, and not only about one day. */
const ADVANCE_DAYS = 5;

export interface Wave {
  kind: WaveKind;
  days_before: number;
  time_of_day: string;
  is_on: boolean;
}

/** All that decides when an event's waves go. */
export interface WavePlan {
  event: {
    starts_at: Date;
    rsvp_deadline: Date | null;
    called_off_at: Date | null;
    time_changed_at: Date | null;
    host_name_1: string;
    host_phone: string;
  };
  /** Its zone is the event's. */
  quietHours: QuietHours;
  waves: (Wave & { id: string })[];
  /** By wave: when it last came due with nobody to go to. */
  foundNobodyAt: Map<string, Date | null>;
  /** Either the real ones or the rehearsed ones. */
  runs: WaveRun[];
}

export interface WaveRun {
  id: string;
  wave_id: string | null;
  kind: WaveKind;
  days_before: number;
  for_date: string;
  queued_at: Date;
  /** For some households only, in another wave's mail. */
  is_early: boolean;
  spared: number;
}

export interface WaveStanding {
  state: WaveState;
  /** The local date that the wave counts back from. */
  forDate: string;
  goesAt: Date;
  run: WaveRun | undefined;
  earlyRuns: WaveRun[];
  /** No new date is waiting to be corrected, so it may go early. */
  isSettled: boolean;
  /** Whether its mail may still leave, whenever that was queued. */
  isWanted: boolean;
}

export function isAdvanceReminder(wave: Pick<Wave, 'kind' | 'days_before'>): boolean {
  return wave.kind === 'reminder' && wave.days_before >= ADVANCE_DAYS;
}

/** The one judgement of a wave, for the planner, the sender and the screen. */
export function standingOf(plan: WavePlan, wave: Wave & { id: string }, now: Date): WaveStanding {
  const { event } = plan;
  const { forDate, plannedAt, expiresAt, isSettled } = timesOf(plan, wave, now);
  // A reminder for another date told of that date. A follow-up asks the same whatever the deadline.
  const isRecentFollowUp = ({ kind, queued_at }: WaveRun): boolean =>
    kind === 'nudge' && plannedAt.getTime() < queued_at.getTime() + BETWEEN_FOLLOW_UPS_MS;
  const allRuns = plan.runs.filter(
    (run) => run.kind === wave.kind && (run.for_date === forDate || isRecentFollowUp(run)),
  );
  const runs = allRuns.filter(({ is_early }) => !is_early);
  // A wave that is moved to another day is another wave, unless it is still the advance reminder.
  const earlyRuns = allRuns.filter(
    (early) =>
      early.is_early &&
      (early.days_before === wave.days_before ||
        (early.wave_id === wave.id && [early, wave].every(isAdvanceReminder))),
  );
  const run =
    runs.findLast(({ wave_id }) => wave_id === wave.id) ??
    runs.findLast(({ days_before }) => days_before === wave.days_before);
  const goesAt = run ? plannedAt : putOff(plan, wave, plannedAt, runs, forDate);
  const isOvertaken = runs.some((other) => other !== run && other.days_before < wave.days_before);
  const isBlocked = event.called_off_at !== null || needsHosts(event);
  const isWanted = wave.is_on && !isBlocked && !isOvertaken && now < expiresAt;

  function state(): WaveState {
    if (run) return 'gone';
    if (!wave.is_on) return 'off';
    if (isBlocked) return 'blocked';
    if (!isWanted || goesAt >= expiresAt) return 'too_late';
    return now < goesAt ? 'planned' : 'due';
  }
  return { state: state(), forDate, goesAt, run, earlyRuns, isSettled, isWanted };
}

/** From when a guest's form is closed, or so nearly that they should not be led to it. */
export function lastTimeToFollowUp(...guest: Parameters<typeof answerDeadline>): Date {
  return new Date(answerDeadline(...guest).getTime() - TIME_TO_READ_MS);
}

/**
 * A wave waits for its hour on the next day if it found nobody, so that it is neither spent nor
 * sent on the heels of the first answer. So does a follow-up that a new deadline brought up to another.
 */
function putOff(
  { quietHours, foundNobodyAt }: WavePlan,
  wave: Wave & { id: string },
  plannedAt: Date,
  runs: WaveRun[],
  forDate: string,
): Date {
  const { timeZone } = quietHours;
  const hourOn = (day: Date, daysLater: number): number =>
    inZone(day, timeZone)
      .toPlainDate()
      .add({ days: daysLater })
      .toZonedDateTime({ timeZone, plainTime: wave.time_of_day }).epochMilliseconds;
  const triedAt = foundNobodyAt.get(wave.id);
  const notBefore = [
    ...(triedAt ? [hourOn(triedAt, hourOn(triedAt, 0) > triedAt.getTime() ? 0 : 1)] : []),
    ...runs.filter((run) => run.for_date !== forDate).map((run) => hourOn(run.queued_at, 1)),
  ];
  const dueAt = new Date(Math.max(plannedAt.getTime(), ...notBefore));
  return quietUntil(dueAt, quietHours) ?? dueAt;
}

/** The moment that such mail is about, and that a wave of it counts back from. */
function targetOf(event: WavePlan['event'], kind: WaveKind): Date {
  return kind === 'nudge' ? answerDeadline(event) : event.starts_at;
}

/** A wave expires when the day of the next one begins, so the two never arrive side by side. */
function timesOf(
  { event, quietHours, waves }: WavePlan,
  wave: Wave,
  now: Date,
): { forDate: string; plannedAt: Date; expiresAt: Date; isSettled: boolean } {
  const { timeZone } = quietHours;
  const target = targetOf(event, wave.kind);
  const date = inZone(target, timeZone).toPlainDate();
  const endMs = (wave.kind === 'nudge' ? lastTimeToFollowUp(event) : target).getTime();
  const changedMs = event.time_changed_at?.getTime() ?? 0;
  // A change that is dated ahead was made on a clock that has since been set back.
  const settledMs = changedMs < now.getTime() + SETTLE_MS ? changedMs + SETTLE_MS : 0;

  const instantMs = (days: number, plainTime?: string): number =>
    date.subtract({ days }).toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  function goesAt({ days_before, time_of_day }: Wave): Date {
    const dueAt = new Date(Math.max(instantMs(days_before, time_of_day), settledMs));
    return quietUntil(dueAt, quietHours) ?? dueAt;
  }

  const newerDays = waves
    .filter(({ kind, days_before }) => kind === wave.kind && days_before < wave.days_before)
    .filter((newer) => newer.is_on && goesAt(newer).getTime() < endMs)
    .map(({ days_before }) => instantMs(days_before));
  return {
    forDate: date.toString(),
    plannedAt: goesAt(wave),
    expiresAt: new Date(Math.min(endMs, ...newerDays)),
    isSettled: settledMs <= now.getTime(),
  };
}
