import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { Refusal } from '@dawat/domain';
import type { Logger } from 'pino';
import type { Database } from '../database.ts';
import { explainFailure } from './explain-failure.ts';
import { recordBackup } from './queries.ts';
import { prepareDump } from './write-backup.ts';

/** Resolves at the first bytes, so that most failures are a refusal. A later one breaks the stream. */
export async function openDownload(database: Database, log: Logger): Promise<Readable> {
  const bytes = new PassThrough();
  const started = once(bytes, 'readable');
  // Whoever reads the stream meets its error. Until then, this keeps it from ending the process.
  bytes.on('error', () => {});
  prepareDump(database)
    .then((dumpTo) => dumpTo(() => bytes))
    .catch((err: Error) => {
      log.error({ err }, 'a backup was not downloaded');
      bytes.destroy(err);
    });
  await started.catch((error: unknown) => {
    throw new Refusal('conflict', 'backup_failed', `No backup was made. ${explainFailure(error)}`);
  });

  async function* recordedAtItsEnd(): AsyncGenerator<Buffer> {
    yield* bytes;
    await recordBackup(database.db, 'download');
  }
  return Readable.from(recordedAtItsEnd(), { objectMode: false }).once('close', () =>
    bytes.destroy(),
  );
}
