import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { COMMAND } from '../command-name.ts';
import { CommandError } from '../error.ts';

const DAWATS_TABLE = 'CREATE TABLE public.message_job (';
const LAST_COMMENT = '-- PostgreSQL database dump complete';

/** The lines of a backup's script, as Latin-1. Throws at the end unless it was a whole backup. */
export async function* readBackup(file: string): AsyncGenerator<string> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding('latin1');
  let isDawats = false;
  let isComplete = false;
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      isDawats ||= line === DAWATS_TABLE;
      isComplete ||= line === LAST_COMMENT;
      yield line;
    }
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new CommandError(`Cannot read ${file}: ${message}`) : notWhole(file);
  } finally {
    input.destroy();
  }
  if (!isDawats || !isComplete) throw notWhole(file);
}

/** Reads to gzip's checksum, so that no statement of a damaged file is ever run. */
export async function checkBackup(file: string): Promise<void> {
  for await (const _line of readBackup(file));
}

function notWhole(file: string): CommandError {
  return new CommandError(
    `${file} is cut short, damaged, or not a file that "${COMMAND} backup" wrote. Nothing was changed.`,
  );
}
