import { type Static, Type } from 'typebox';
import { Instant, Nullable, Strict, Text } from '../http/schemas.ts';

export const Wait = Strict({ reason: Text, until: Nullable(Instant) });

export const Sender = Strict({
  pause: Nullable(Wait),
  can_resume: Type.Boolean({ description: 'The caller may end this pause.' }),
  lacks_transport: Type.Boolean({ description: 'Real mail waits, and no transport is set.' }),
});
export type Sender = Static<typeof Sender>;

export const DailyCap = Strict({
  per_day: Type.Integer({ description: 'The part of the cap that batches may use.' }),
  today: Type.Integer({ description: 'The mails of this batch that can go at once.' }),
  days: Type.Integer({ description: 'Counting today.' }),
});
export type DailyCap = Static<typeof DailyCap>;
