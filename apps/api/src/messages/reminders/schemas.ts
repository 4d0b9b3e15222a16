import { LIMITS, LOCALES, WAVE_KINDS, WAVE_STATES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Seen } from '../../core/seen.ts';

const Count = Type.Integer();

const settings = {
  days_before: Type.Integer({ minimum: 0, maximum: LIMITS.waveDaysBefore }),
  time_of_day: Type.String({ description: "HH:MM on the event's clocks" }),
  is_on: Type.Boolean(),
};

export const WaveId = Strict({ event_id: Id, wave_id: Id });
export type WaveId = Static<typeof WaveId>;

export const NewWave = Strict({ kind: OneOf(WAVE_KINDS), ...settings });
export const WaveChanges = Strict({ ...Optionals(settings), seen: Seen(settings) });
export type WaveChanges = Static<typeof WaveChanges>;

const PlannedWave = Strict({
  id: Id,
  ...NewWave.properties,
  state: OneOf(WAVE_STATES),
  goes_at: Instant,
  mails: Nullable(Strict({ sent: Count, waiting: Count, not_sent: Count })),
  guests: Strict({
    on_time: Type.Integer({ description: 'Still to get it, at its own time' }),
    early: Type.Integer({ description: "Still to get it, earlier, in another wave's mail" }),
    had_early: Type.Integer({ description: "Its mails that were part of an earlier wave's" }),
    spared: Type.Integer({ description: 'Get none: they had the like reminder of another event' }),
  }),
});
export type PlannedWave = Static<typeof PlannedWave>;

const Reach = Strict({ by_mail: Count, without_mail: Count });
export type Reach = Static<typeof Reach>;

export const ReminderPlan = Strict({
  time_zone: Text,
  rehearsal: Type.Boolean(),
  sends_mail: Type.Boolean({
    description: 'False while Dawat is live without mail: no wave goes.',
  }),
  reach: Strict({ reminder: Reach, nudge: Reach }),
  waves: Type.Array(PlannedWave),
});
export type ReminderPlan = Static<typeof ReminderPlan>;

export const PreviewChoice = Strict({ kind: OneOf(WAVE_KINDS), locale: OneOf(LOCALES) });
export type PreviewChoice = Static<typeof PreviewChoice>;
