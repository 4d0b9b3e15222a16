/** "Tanvir's": joined to a consonant or a vowel sign, and set off by a hyphen after any other ending. */
export function possessive(name: string): string {
  if (/[ক-স]\u09bc?$/u.test(name)) return `${name}ের`;
  return /[\u09be-\u09cc]$/u.test(name) ? `${name}র` : `${name}-এর`;
}
