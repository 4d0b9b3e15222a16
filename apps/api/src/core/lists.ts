export { indexBy } from '@dawat/domain';

/** The same for any order, case or repetition of the same ids. */
export function distinctIds(ids: string[]): string[] {
  return [...new Set(ids.map((id) => id.toLowerCase()))].sort();
}
