/** Names compare without case, full stops and the joiners that only shape Bangla letters. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\u200c|\u200d/g, '')
    .replaceAll('’', "'")
    .replace(/[.\s]+/g, ' ')
    .trim();
}
