import { expect, test } from 'vitest';
import { readGuestFile } from './run-in-process.ts';

const read = (text) => readGuestFile(Buffer.from(text), { phoneRegion: 'BD' });

test('a list that fills the heap is refused, and the one behind it is read', async () => {
  const vast = read(`Name,Other\n${`Karim${',ab'.repeat(170)}\n`.repeat(20_000)}`);
  const small = read('Name\nSalma');
  await expect(vast).rejects.toMatchObject({ code: 'too_large', errors: [{ field: 'file' }] });
  expect((await small).rows).toMatchObject([{ guest: { name: 'Salma' } }]);
});

test('a list whose notes would fill the server is refused', async () => {
  const rows = `Karim,${'a'.repeat(1_900)}\n`.repeat(5_000);
  await expect(read(`Name,Note\n${rows}`)).rejects.toMatchObject({ code: 'too_large' });
});
