import type { Db } from '@dawat/db';
import { HOST_NAME_PLACEHOLDER, HOST_PHONE_PLACEHOLDER } from '@dawat/domain';

export async function hasSample(db: Db): Promise<boolean> {
  return (
    (
      await db
        .selectFrom('event')
        .select('id')
        .where('is_sample', '=', true)
        .where('deletion_id', 'is', null)
        .execute()
    ).length > 0
  );
}

/** The sample's couple stays while an event of the family's needs a wedding. */
export async function deleteSample(db: Db): Promise<void> {
  await db.deleteFrom('event').where('is_sample', '=', true).execute();
  await db
    .deleteFrom('wedding')
    .where('is_sample', '=', true)
    .where(({ not, exists, selectFrom }) => not(exists(selectFrom('event').select('id'))))
    .execute();
}

/** They become ordinary events, with host placeholders so that none is sent under invented names. */
export async function keepEventsWithOwnGuests(db: Db): Promise<string[]> {
  const kept = await db
    .updateTable('event')
    .set({
      is_sample: false,
      host_name_1: HOST_NAME_PLACEHOLDER,
      host_name_2: null,
      host_phone: HOST_PHONE_PLACEHOLDER,
    })
    .where('is_sample', '=', true)
    .where('id', 'in', db.selectFrom('guest').select('event_id').where('source', '!=', 'sample'))
    .returning('id')
    .execute();
  return kept.map(({ id }) => id);
}
