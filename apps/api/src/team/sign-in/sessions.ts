import { type Db, hashToken, newToken } from '@dawat/db';
import { type Actor, notFound } from '@dawat/domain';
import { readMode } from '@dawat/worker';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { findAccount } from './accounts.ts';
import { COOKIE_SECONDS, clearCookie, readCookies, setCookie } from './cookies.ts';
import { forgetDevicesOf, rememberDevice } from './devices.ts';
import type { Session } from './schemas.ts';

const DAY_SECONDS = 24 * 60 * 60;

/** By way in. Someone with no password cannot sign in again, and a wedding takes months to prepare. */
export const SESSION_SECONDS = { password: 30 * DAY_SECONDS, link: COOKIE_SECONDS };

/** Returns the token for the cookie. Only its hash is stored. */
export async function startSession(
  context: Context,
  adminUserId: string,
  wayIn: keyof typeof SESSION_SECONDS = 'password',
): Promise<string> {
  const { db, clock } = context;
  const token = newToken();
  const now = clock.now();
  await db.deleteFrom('session').where('expires_at', '<=', now).execute();
  await db
    .insertInto('session')
    .values({
      token_hash: hashToken(token),
      admin_user_id: adminUserId,
      expires_at: new Date(now.getTime() + SESSION_SECONDS[wayIn] * 1000),
    })
    .execute();
  if (wayIn === 'password') await rememberDevice(context, adminUserId, token);
  return token;
}

export async function endSession({ db }: Context, token: string): Promise<void> {
  await db.deleteFrom('session').where('token_hash', '=', hashToken(token)).execute();
}

/** Also withdraws their reset links, each of which could start another. */
export async function endSessionsOf(db: Db, adminUserId: string, keptToken = ''): Promise<void> {
  await db.deleteFrom('reset_link').where('admin_user_id', '=', adminUserId).execute();
  await db
    .deleteFrom('session')
    .where('admin_user_id', '=', adminUserId)
    .where('token_hash', '!=', hashToken(keptToken))
    .execute();
}

export function findActor({ db, clock }: Context, token: string): Promise<Actor | undefined> {
  return db
    .selectFrom('session')
    .innerJoin('admin_user', 'admin_user.id', 'session.admin_user_id')
    .select([
      'admin_user.id',
      'admin_user.role',
      sql<string[]>`case when role = 'inviter'
        then array(select distinct event_id from guest where inviter_id = admin_user.id)
        else array(select event_id from role_grant where admin_user_id = admin_user.id) end`.as(
        'eventIds',
      ),
    ])
    .where('session.token_hash', '=', hashToken(token))
    .where('admin_user.ended_at', 'is', null)
    .where('session.expires_at', '>', clock.now())
    .executeTakeFirst();
}

export async function describeSession(context: Context, adminUserId: string): Promise<Session> {
  const user = await findAccount(context.db, { id: adminUserId });
  if (!user) throw notFound('account');
  const { id, name, email, role } = user;
  const mode = await readMode(context);
  return {
    user: { id, name, email, role },
    rehearsal: mode === 'rehearsal',
    sends_mail: mode !== 'without_mail',
    public_url: context.publicUrl,
  };
}

export function signOutOtherDevices(
  context: Context,
  actor: Actor,
  sessionToken: string,
): Promise<void> {
  return inTransaction(context, {}, async (tx) => {
    await endSessionsOf(tx.db, actor.id, sessionToken);
    await forgetDevicesOf(tx.db, actor.id, sessionToken);
    await recordAudit(tx, actor, { action: 'session.others_ended' });
  });
}

export function readSessionCookie(request: FastifyRequest, context: Context): string | undefined {
  return readCookies(request, context).get('session');
}

export function setSessionCookie(reply: FastifyReply, context: Context, token: string): void {
  setCookie(reply, context, 'session', token);
}

export function clearSessionCookie(reply: FastifyReply, context: Context): void {
  clearCookie(reply, context, 'session');
}

export async function findSignedIn(
  request: FastifyRequest,
  context: Context,
): Promise<Actor | undefined> {
  const token = readSessionCookie(request, context);
  return token ? findActor(context, token) : undefined;
}
