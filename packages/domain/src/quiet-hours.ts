import { inZone, toWallTime } from './time.ts';

/** `start` and `end` are `HH:MM` on the clocks of `timeZone`. Equal times mean no quiet hours. */
export interface QuietHours {
  start: string;
  end: string;
  timeZone: string;
}

/** The wedding's quiet hours, on the event's clocks if it has its own. */
export function quietHoursOf(
  wedding: { quiet_hours_start: string; quiet_hours_end: string; time_zone: string },
  event?: { time_zone: string | null },
): QuietHours {
  const { quiet_hours_start: start, quiet_hours_end: end, time_zone } = wedding;
  return { start, end, timeZone: event?.time_zone ?? time_zone };
}

/** When the quiet hours that hold `now` end, or `null` if it is not quiet. */
export function quietUntil(now: Date, { start, end, timeZone }: QuietHours): Date | null {
  if (start === end) return null;
  const time = timeOfDay(now, timeZone);
  const isQuiet = start < end ? time >= start && time < end : time >= start || time < end;
  if (!isQuiet) return null;

  const lastDay = inZone(now, timeZone)
    .toPlainDate()
    .add({ days: time < end ? 0 : 1 });
  // On the night that clocks go back, the later of two equal times is the one still to come.
  const until = lastDay.toPlainDateTime(end).toZonedDateTime(timeZone, { disambiguation: 'later' });
  return new Date(until.epochMilliseconds);
}

/** `HH:MM` on the zone's clocks. */
export function timeOfDay(instant: Date, timeZone: string): string {
  return toWallTime(instant, timeZone).slice(-5);
}
