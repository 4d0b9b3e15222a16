import { randomBytes, randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SecretKey } from '@dawat/worker';

/** The given key, or else one in a file, which is made when the first secret is stored. */
export function secretKeyOf(given: string | undefined, dataDir: string): SecretKey {
  const file = join(dataDir, 'secret-key');
  const read = (): string => given ?? readFileSync(file, 'utf8').trim();

  function find(): string | undefined {
    try {
      return read() || undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** A link appears whole or not at all, and only one of two processes can make it. */
  function make(): string {
    mkdirSync(dataDir, { recursive: true });
    const draft = `${file}.${randomUUID()}`;
    try {
      writeFileSync(draft, `${randomBytes(32).toString('base64')}\n`, { mode: 0o600, flush: true });
      linkSync(draft, file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(draft, { force: true });
    }
    const key = read();
    if (!key) throw new Error(`${file} is empty. Remove it, and Dawat makes a new key.`);
    return key;
  }

  return { find, findOrMake: () => find() ?? make() };
}
