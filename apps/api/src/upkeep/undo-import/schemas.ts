import { type Static, Type } from 'typebox';
import { Id, Instant, Strict, Text } from '../../core/schemas.ts';
import { Count } from '../../guests/imports/schemas.ts';

export const RecentImport = Strict({
  id: Id,
  created_at: Instant,
  guests: Type.Integer({ description: 'Those it created who are still on a list.' }),
  event_ids: Type.Array(Id),
  names: Type.Array(Text, { description: 'A few of its guests, to know it by.' }),
});
export type RecentImport = Static<typeof RecentImport>;

export const UndoReport = Strict({
  removed: Count,
  stayed: Strict({
    heard_from: Count,
    invited: Count,
    waiting: Count,
    link_shared: Count,
    merged: Count,
  }),
});
export type UndoReport = Static<typeof UndoReport>;
