import { type Db, hashToken } from '@dawat/db';
import { Refusal } from '@dawat/domain';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { sql } from 'kysely';
import type { Context } from './context.ts';

export interface Allowance {
  /** What is counted, such as `sign-in:account:<address>`. Only its hash is stored. */
  key: string;
  hits: number;
  perSeconds: number;
}

/** Hits that overtake each other, or come by processes whose clocks differ, must share a window. */
const CLOCK_SLACK_MS = 60_000;

/** Counts one hit in the database, so across processes, and refuses it beyond the allowance. */
export async function spend({ db, clock }: Context, allowance: Allowance): Promise<void> {
  const now = clock.now();
  const newWindowEnd = new Date(now.getTime() + allowance.perSeconds * 1000);
  // A window that ends later than a new one would was opened while the clock was wrong.
  const latestEnd = new Date(newWindowEnd.getTime() + CLOCK_SLACK_MS);
  const isOver = sql<boolean>`(throttle.resets_at <= ${now} or throttle.resets_at > ${latestEnd})`;
  const { hits, resets_at } = await db
    .insertInto('throttle')
    .values({ key_hash: hashToken(allowance.key), hits: 1, resets_at: newWindowEnd })
    .onConflict((conflict) =>
      conflict.column('key_hash').doUpdateSet({
        hits: sql`case when ${isOver} then 1 else throttle.hits + 1 end`,
        resets_at: sql`case when ${isOver} then excluded.resets_at else throttle.resets_at end`,
      }),
    )
    .returning(['hits', 'resets_at'])
    .executeTakeFirstOrThrow();
  if (hits > allowance.hits) {
    const minutes = Math.ceil((resets_at.getTime() - now.getTime()) / 60_000);
    throw new Refusal('throttled', 'throttled', `Too many tries. Try again in ${minutes} min.`);
  }
}

/** Takes back a hit that turned out harmless, and forgets windows that have ended. */
export async function refund({ db, clock }: Context, allowance: Allowance): Promise<void> {
  await db
    .updateTable('throttle')
    .set({ hits: sql`hits - 1` })
    .where('key_hash', '=', hashToken(allowance.key))
    .execute();
  await db.deleteFrom('throttle').where('resets_at', '<=', clock.now()).execute();
}

export async function forgive({ db }: Pick<Context, 'db'>, allowance: Allowance): Promise<void> {
  await db.deleteFrom('throttle').where('key_hash', '=', hashToken(allowance.key)).execute();
}

/** Whom a limit counts: an IPv4 address, or an IPv6 /64, which one subscriber holds whole. */
export function networkOf({ ip }: FastifyRequest): string {
  // Some proxies add the client's port, which is new on every connection.
  const bare = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(ip)?.slice(1).join('') ?? ip;
  if (!ipaddr.isValid(bare)) return 'unknown';
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

export async function eraseThrottles(db: Db): Promise<void> {
  await db.deleteFrom('throttle').execute();
}
