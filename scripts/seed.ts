import { addSampleWedding } from '@dawat/api';
import { loadSettings, openDatabase } from '@dawat/cli';
import { migrateUp } from '@dawat/db';
import { Refusal, systemClock } from '@dawat/domain';

const { db, close } = await openDatabase(loadSettings());
try {
  await migrateUp(db);
  await addSampleWedding({ db, clock: systemClock }, null);
  console.log('Added a sample wedding with four events and 1,500 guests.');
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.log(error.message);
} finally {
  await close();
}
