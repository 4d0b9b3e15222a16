import { inZone } from './time.ts';
import { isAdvanceReminder, type Wave, type WaveStanding } from './wave.ts';

/** Advance reminders that are due this close together are about one wedding, and go as one. */
export const ONE_WEDDING_MS = 14 * 24 * 60 * 60_000;

/** A wave that has yet to go. */
export interface ComingWave extends Pick<WaveStanding, 'goesAt' | 'isSettled'> {
  eventId: string;
  wave: Wave;
}

/**
 * Gives the rule for which of a household's coming waves make one message at this moment: those that
 * are due, the rest of that day's, and the other events' advance reminders. An event is in it once.
 */
export function joiningAt(
  now: Date,
  timeZone: string,
): <Coming extends ComingWave>(theirs: Coming[]) => Coming[] {
  const midnightMs = inZone(now, timeZone).add({ days: 1 }).startOfDay().epochMilliseconds;
  return (theirs) => {
    const due = theirs.filter(({ goesAt }) => goesAt <= now);
    if (due.length === 0) return [];
    const later = theirs.filter(({ goesAt, isSettled }) => goesAt > now && isSettled);
    const today = [...due, ...later.filter(({ goesAt }) => goesAt.getTime() < midnightMs)];
    const advanceDays = today
      .filter(({ wave }) => isAdvanceReminder(wave))
      .map(({ wave }) => wave.days_before);
    const ahead = later.filter(
      ({ wave, goesAt }) =>
        isAdvanceReminder(wave) &&
        advanceDays.includes(wave.days_before) &&
        goesAt.getTime() - now.getTime() <= ONE_WEDDING_MS,
    );
    return [...today, ...ahead].filter(
      ({ eventId }, at, all) => all.findIndex((other) => other.eventId === eventId) === at,
    );
  };
}
