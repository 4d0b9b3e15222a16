import { unwrap } from './client.ts';

/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 60_000;

/** Fetched rather than linked to, so that a refusal or half a file is never saved as the file. */
export async function saveFile(call: Parameters<typeof unwrap<Blob>>[0]): Promise<void> {
  const href = URL.createObjectURL(await unwrap(call));
  const download = (await call).response.headers.get('content-disposition')?.split('"')[1];
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
