import type sharp from 'sharp';

/** Loaded on first use, since it costs a process time and memory. */
export async function loadSharp(): Promise<typeof sharp> {
  const { default: loaded } = await import('sharp');
  // No picture is worked on twice, and each further thread holds rows of its own.
  loaded.cache(false);
  loaded.concurrency(1);
  return loaded;
}
