import { randomBytes, randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '@dawat/domain';
import type { SecretKey } from '@dawat/worker';

/** The given key, or else one in a file, which is made when the first secret is stored. */
export function secretKeyOf(given: string | undefined, dataDir: string): SecretKey {
  const file = join(dataDir, 'secret-key');
  const find = (): string | undefined => given ?? readKey(file);
  return { find, findOrMake: () => find() ?? makeKey(file) };
}

function readKey(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8').trim() || undefined;
  } catch {
    return undefined;
  }
}

/** A link appears whole or not at all, and only one of two processes can make it. */
function makeKey(file: string): string {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, `${randomBytes(32).toString('base64')}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } finally {
      rmSync(draft);
    }
  } catch {
    // Another process came first, or the folder cannot be written. Reading tells which.
  }
  const key = readKey(file);
  if (key) return key;
  const message = `The password was not saved: Dawat cannot keep its key in ${file}. Check that the disk has room, and that Dawat may read and write there.`;
  throw new Refusal('conflict', 'no_secret_key', message);
}
