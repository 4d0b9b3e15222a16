import { type Static, Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import { Nullable, Strict, Text } from '../../core/schemas.ts';

const HOUR_MS = 60 * 60 * 1000;
const WEEK_MS = 7 * 24 * HOUR_MS;

const Moment = Nullable(Type.String({ format: 'date-time' }));

export const BackupStanding = Strict({
  last_at: Moment,
  last_automatic_at: Moment,
  last_download_at: Moment,
  /** Why the latest automatic backup was not made. */
  failure: Nullable(Text),
  is_download_due: Type.Boolean({ description: 'No backup has left the server for a week.' }),
});
export type BackupStanding = Static<typeof BackupStanding>;

export async function getBackupStanding({
  db,
  clock,
}: Pick<Context, 'db' | 'clock'>): Promise<BackupStanding> {
  const now = clock.now().getTime();
  const rows = await db
    .selectFrom('backup')
    .select(['taken_at', 'is_automatic', 'is_download', 'failure'])
    // Not one dated by a clock that ran ahead, which would hide a month without backups.
    .where('taken_at', '<', new Date(now + HOUR_MS))
    .orderBy('taken_at', 'desc')
    .execute();
  const made = rows.filter(({ failure }) => !failure);
  const download = made.find(({ is_download }) => is_download)?.taken_at;
  // The week begins with the family's first guest: until then there is little to lose.
  const weekAgo = new Date(now - WEEK_MS);
  const olderGuest = await db
    .selectFrom('guest')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select('guest.id')
    .where('event.is_sample', '=', false)
    .where('guest.created_at', '<=', weekAgo)
    .limit(1)
    .executeTakeFirst();
  return {
    last_at: made[0]?.taken_at.toISOString() ?? null,
    last_automatic_at: made.find((row) => row.is_automatic)?.taken_at.toISOString() ?? null,
    last_download_at: download?.toISOString() ?? null,
    failure: rows.find(({ is_automatic }) => is_automatic)?.failure ?? null,
    is_download_due: Boolean(olderGuest) && (!download || download <= weekAgo),
  };
}
