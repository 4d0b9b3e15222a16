import { toAsciiDigits } from '@dawat/domain';

/** Text without its case, spacing and punctuation. Bangla vowel signs are marks, and stay. */
export function fold(text: string): string {
  return toAsciiDigits(text.normalize('NFKC').toLowerCase()).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Looks up what a text means, given each meaning's spellings parted by commas. */
export function glossary<Meaning extends string>(
  spellings: Partial<Record<Meaning, string>>,
): (text: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const [meaning, list] of Object.entries(spellings) as [Meaning, string][]) {
    for (const spelling of list.split(',')) meanings.set(fold(spelling), meaning);
  }
  return (text) => meanings.get(text) ?? meanings.get(fold(text));
}
