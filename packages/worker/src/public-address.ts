import type { Db } from '@dawat/db';
import { isLoopback } from '@dawat/domain';
import { sql } from 'kysely';

const ORIGIN = /https?:\/\/[\w.:[\]-]*[\w\]]/g;

/** Where the site was last served. */
export const SERVED_AT = sql<
  string | null
>`(select url from public_address order by id desc limit 1)`;

/** For a process that serves guests, before it sends any mail. */
export async function announceAddress(db: Db, publicUrl: string, now: Date): Promise<void> {
  await sql`
    insert into public_address (url, since)
    select ${publicUrl}, case when last is null then '-infinity' else ${now}::timestamptz end
    from (select ${SERVED_AT} as last) as site
    where last is distinct from ${publicUrl}
  `.execute(db);
}

/**
 * The base of a mail's links. A worker's own setting may be out of date, so the site's word wins,
 * unless it comes from a trial on this machine.
 */
export function addressForMail(own: string, servedAt: string | null): string {
  return servedAt && (isLoopback(own) || !isLoopback(servedAt)) ? servedAt : own;
}

/** The base of the link to `path` in a text. */
export function baseOfLink(text: string, path: string): string | undefined {
  const isFollowedByPath = ({ 0: origin, index }: RegExpExecArray): boolean =>
    text.startsWith(path, index + origin.length);
  return [...text.matchAll(ORIGIN)].find(isFollowedByPath)?.[0];
}

export function moveLinks(text: string, from: string | undefined, to: string): string {
  return from === to ? text : text.replace(ORIGIN, (origin) => (origin === from ? to : origin));
}

/** `false` if none was left to settle. */
export async function settleEarlierAddresses(db: Db): Promise<boolean> {
  const { numAffectedRows } = await sql`
    update public_address set is_settled = true where url <> ${SERVED_AT} and not is_settled
  `.execute(db);
  return Boolean(numAffectedRows);
}
