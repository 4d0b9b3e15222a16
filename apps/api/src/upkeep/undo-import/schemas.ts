import { type Static, Type } from 'typebox';
import { Id, Instant, Strict, Text } from '../../core/schemas.ts';
import { Count } from '../../guests/imports/schemas.ts';

export const RecentImport = Strict({
  id: Id,
  created_at: Instant,
  guests: Type.Integer({ description: 'Those it created who are still on a list.' }),
  households: Type.Integer({ description: 'Those it created, on a list or not.' }),
  updated: Type.Integer({ description: 'Households that it changed.' }),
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
    edited: Count,
  }),
  households_removed: Count,
  restored: Type.Integer({ description: 'Households that got earlier values back.' }),
  changes_kept: Type.Integer({ description: 'Values that were edited or answered since.' }),
});
export type UndoReport = Static<typeof UndoReport>;
