import { answersCloseAt } from './event.ts';
import { needsHosts } from './hosts.ts';
import { type QuietHours, quietUntil } from './quiet-hours.ts';
import { inZone } from './time.ts';

export const WAVE_KINDS = ['reminder', 'nudge'] as const;
export type WaveKind = (typeof WAVE_KINDS)[number];

export const WAVE_STATES = ['planned', 'due', 'gone', 'off', 'too_late', 'blocked'] as const;
export type WaveState = (typeof WAVE_STATES)[number];

/** Time to correct a mistyped date, before a wave that it made overdue tells every guest. */
const SETTLE_MS = 15 * 60_000;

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
}

export interface WaveStanding {
  state: WaveState;
  /** The local date that the wave counts back from. */
  forDate: string;
  goesAt: Date;
  run: WaveRun | undefined;
  /** Whether its mail may still leave, whenever that was queued. */
  isWanted: boolean;
}

/** The one judgement of a wave, for the planner, the sender and the screen. */
export function standingOf(plan: WavePlan, wave: Wave & { id: string }, now: Date): WaveStanding {
  const { event } = plan;
  const { forDate, goesAt, expiresAt } = timesOf(plan, wave);
  const runs = plan.runs.filter((run) => run.kind === wave.kind && run.for_date === forDate);
  const run =
    runs.find(({ wave_id }) => wave_id === wave.id) ??
    runs.find(({ days_before }) => days_before === wave.days_before);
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
  return { state: state(), forDate, goesAt, run, isWanted };
}

/** The moment that such mail is about, and that a wave of it counts back from. */
function targetOf(event: WavePlan['event'], kind: WaveKind): Date {
  return kind === 'nudge' ? answersCloseAt(event) : event.starts_at;
}

/** A wave expires when the day of the next one begins, so the two never arrive side by side. */
function timesOf(
  { event, quietHours, waves }: WavePlan,
  wave: Wave,
): { forDate: string; goesAt: Date; expiresAt: Date } {
  const { timeZone } = quietHours;
  const target = targetOf(event, wave.kind);
  const date = inZone(target, timeZone).toPlainDate();
  const endMs = Math.min(target.getTime(), event.starts_at.getTime());
  const settledMs = event.time_changed_at ? event.time_changed_at.getTime() + SETTLE_MS : 0;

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
    goesAt: goesAt(wave),
    expiresAt: new Date(Math.min(endMs, ...newerDays)),
  };
}
