import type { Db } from '@dawat/db';
import type { Wave } from '@dawat/domain';

export async function insertWave(db: Db, eventId: string, wave: Wave): Promise<string> {
  const { id } = await db
    .insertInto('reminder_wave')
    .values({ event_id: eventId, ...wave })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function saveWave(db: Db, waveId: string, wave: Wave): Promise<void> {
  await db.updateTable('reminder_wave').set(wave).where('id', '=', waveId).execute();
}

export async function deleteWave(db: Db, waveId: string): Promise<void> {
  await db.deleteFrom('reminder_wave').where('id', '=', waveId).execute();
}
