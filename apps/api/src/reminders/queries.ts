import type { Db } from '@dawat/db';
import type { Wave } from '@dawat/domain';
import type { PlannedWave } from './schemas.ts';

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

export function countMails(db: Db, runId: string): Promise<PlannedWave['mails']> {
  return db
    .selectFrom('message_job')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('status', 'in', ['sent', 'delivered']).as('sent'),
      fn.countAll<number>().filterWhere('status', 'in', ['queued', 'sending']).as('waiting'),
      fn
        .countAll<number>()
        .filterWhere('status', 'in', ['failed', 'bounced', 'skipped'])
        .as('not_sent'),
    ])
    .where('wave_run_id', '=', runId)
    .executeTakeFirstOrThrow();
}
