import type { Db } from '@dawat/db';
import { Refusal, type Translated, type WeddingFields } from '@dawat/domain';
import type { Wedding } from './schemas.ts';

const COLUMNS = [
  'id',
  'bride_name',
  'bride_name_bn',
  'groom_name',
  'groom_name_bn',
  'time_zone',
  'phone_region',
  'host_contact_phone',
  'host_email',
  'invitation_messages',
  'quiet_hours_start',
  'quiet_hours_end',
  'earlier_texts',
  'is_sample',
] as const;

export function findWedding(db: Db): Promise<Wedding | undefined> {
  return db.selectFrom('wedding').select(COLUMNS).executeTakeFirst();
}

/** For work that cannot start before the wedding is set up. */
export async function requireWedding(db: Db): Promise<Wedding> {
  const wedding = await findWedding(db);
  if (wedding) return wedding;
  throw new Refusal('conflict', 'no_wedding', 'Set up the wedding first: PUT /api/admin/wedding.');
}

export function upsertWedding(
  db: Db,
  fields: WeddingFields & Partial<Translated> & { is_sample: boolean },
): Promise<Wedding> {
  return db
    .insertInto('wedding')
    .values(fields)
    .onConflict((conflict) => conflict.column('singleton').doUpdateSet(fields))
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
}
