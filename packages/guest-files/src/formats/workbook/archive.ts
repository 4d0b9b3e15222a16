import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise } from 'yauzl';
import { damaged, tooLargeUnpacked } from './refusals.ts';

/** Inflates one file of a zip archive, or gives `undefined` if there is none at that path. */
export type Archive = (path: string) => Promise<Buffer | undefined>;

const MOST_INFLATED_BYTES = 20 * 2 ** 20;
const MOST_ENTRIES = 5_000;

/** Only what is asked for is inflated, so pictures and other sheets cost nothing. */
export async function openArchive(bytes: Buffer): Promise<Archive> {
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: true });
  if (zip.entryCount > MOST_ENTRIES) throw tooLargeUnpacked();
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);

  let inflatedBytes = 0;
  return async (path) => {
    const entry = entries.get(path);
    if (!entry) return undefined;
    // The stated size can be trusted: yauzl counts the real bytes, and fails once they pass it.
    inflatedBytes += entry.uncompressedSize;
    if (inflatedBytes > MOST_INFLATED_BYTES) throw tooLargeUnpacked();
    // Into one buffer, since joining the pieces would hold them twice.
    const content = Buffer.alloc(entry.uncompressedSize);
    let at = 0;
    for await (const piece of await zip.openReadStreamPromise(entry)) at += piece.copy(content, at);
    // One changed bit can make a stranger's phone number.
    if (crc32(content) !== entry.crc32) throw damaged();
    return content;
  };
}
