import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { CommandError } from '../error.ts';

const DAWATS_TABLE = 'CREATE TABLE public.message_job (\n';
const LAST_COMMENT = '-- PostgreSQL database dump complete\n';
const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
const PIECE_BYTES = 64 * 1024;

export class NotWholeError extends CommandError {
  constructor(file: string) {
    super(`${file} is cut short, damaged, or not a backup of Dawat. Nothing was changed.`);
  }
}

/** A backup's script, as `loadDump` takes it. Throws at the end unless it was a whole backup. */
export async function* readBackup(file: string): AsyncGenerator<string> {
  let isDawats = false;
  let isComplete = false;
  let rest = '';
  try {
    for await (const chunk of (await unpack(file)).setEncoding('latin1')) {
      const lines = `${rest}${chunk}`.split(/\r?\n/);
      rest = lines.pop() ?? '';
      for (const text of lines) {
        const line = `${text}\n`;
        isDawats ||= line === DAWATS_TABLE;
        isComplete ||= line === LAST_COMMENT;
        yield line;
      }
      // A card is one line of up to 40 MB. Its last piece stays too long to pass for a command.
      if (rest.length > PIECE_BYTES) {
        yield rest.slice(0, -1024);
        rest = rest.slice(-1024);
      }
    }
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new CommandError(`Cannot read ${file}: ${message}`) : new NotWholeError(file);
  }
  if (!isDawats || !isComplete) throw new NotWholeError(file);
  yield rest;
}

/** Reads to gzip's checksum, so that no statement of a damaged file is ever run. */
export async function checkBackup(file: string): Promise<void> {
  for await (const _line of readBackup(file));
}

/** Safari unpacks what it downloads, so a backup may come back as plain SQL. */
async function unpack(file: string): Promise<Readable> {
  const isPacked = GZIP_MARK.equals(await buffer(createReadStream(file, { end: 1 })));
  const input = createReadStream(file);
  return isPacked ? pipeline(input, createGunzip({ chunkSize: PIECE_BYTES }), () => {}) : input;
}
