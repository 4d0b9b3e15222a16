// A device that someone has signed in on has an allowance of its own for their password, so nobody
// else's guesses lock them out of it. Its token opens nothing.
import { type Db, hashToken } from '@dawat/db';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../../core/context.ts';
import { COOKIE_SECONDS, readCookies, setCookie } from './cookies.ts';

const COOKIE_PREFIX = 'device_';

/** Made from the session's token, so that signing in gives a script one cookie to send back. */
function deviceTokenOf(sessionToken: string): string {
  return hashToken(sessionToken).toString('hex');
}

export async function rememberDevice(
  { db, clock }: Context,
  adminUserId: string,
  sessionToken: string,
): Promise<void> {
  const now = clock.now();
  await db.deleteFrom('known_device').where('expires_at', '<=', now).execute();
  await db
    .insertInto('known_device')
    .values({
      token_hash: hashToken(deviceTokenOf(sessionToken)),
      admin_user_id: adminUserId,
      expires_at: new Date(now.getTime() + COOKIE_SECONDS * 1000),
    })
    .execute();
}

export async function forgetDevicesOf(
  db: Db,
  adminUserId: string,
  keptSessionToken = '',
): Promise<void> {
  await db
    .deleteFrom('known_device')
    .where('admin_user_id', '=', adminUserId)
    .where('token_hash', '!=', hashToken(deviceTokenOf(keptSessionToken)))
    .execute();
}

/** What a request shows of its device, true or not. */
export function readDeviceTokens(request: FastifyRequest, context: Context): string[] {
  return [...readCookies(request, context)].flatMap(([name, value]) => {
    if (name === 'session') return [deviceTokenOf(value)];
    return name.startsWith(COOKIE_PREFIX) ? [value] : [];
  });
}

/** A name for the device, if the account with this address has signed in on it. */
export async function findKnownDevice(
  { db, clock }: Context,
  email: string,
  deviceTokens: string[],
): Promise<string | undefined> {
  if (deviceTokens.length === 0) return undefined;
  const device = await db
    .selectFrom('known_device')
    .innerJoin('admin_user', 'admin_user.id', 'known_device.admin_user_id')
    .select('token_hash')
    .where('token_hash', 'in', deviceTokens.map(hashToken))
    .where('email', '=', email)
    .where('expires_at', '>', clock.now())
    .orderBy('expires_at', 'desc')
    .executeTakeFirst();
  return device?.token_hash.toString('hex');
}

/**
 * For when the session's cookie is cleared, or replaced by that of `nextUserId`. Each account gets a
 * cookie of its own, since a family shares a laptop.
 */
export async function keepDeviceKnown(
  reply: FastifyReply,
  context: Context,
  nextUserId?: string,
): Promise<void> {
  const sessionToken = readCookies(reply.request, context).get('session');
  if (!sessionToken) return;
  const token = deviceTokenOf(sessionToken);
  const device = await context.db
    .selectFrom('known_device')
    .select('admin_user_id')
    .where('token_hash', '=', hashToken(token))
    .executeTakeFirst();
  if (device && device.admin_user_id !== nextUserId)
    setCookie(reply, context, COOKIE_PREFIX + device.admin_user_id.slice(0, 8), token);
}
