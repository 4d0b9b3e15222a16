import { hashToken, newToken } from '@dawat/db';
import {
  type Credentials,
  checkCredentials,
  invalidFields,
  JOIN_LINK_DAYS,
  Refusal,
  usesPassword,
  valuesOrRefuse,
} from '@dawat/domain';
import { recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { TEAMMATE_NAME, withdrawJoinLink, writeTeammate } from './queries.ts';
import type { Joining, JoinLink, JoinOffer } from './schemas.ts';
import { findAccount, hashPassword } from './sign-in/accounts.ts';
import { startSession } from './sign-in/sessions.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The token is in the fragment, so a chat app that previews the link sends it to no server. */
export async function createJoinLink(
  { db, clock, publicUrl }: Context,
  admin_user_id: string,
): Promise<JoinLink> {
  const token = newToken();
  const expires_at = new Date(clock.now().getTime() + JOIN_LINK_DAYS * DAY_MS);
  await db
    .insertInto('access_link')
    .values({ token_hash: hashToken(token), purpose: 'join', admin_user_id, expires_at })
    .execute();
  return { join_url: `${publicUrl}/admin/join#${token}`, expires_at: expires_at.toISOString() };
}

/** Whom a link is for. It spends nothing. */
export async function readJoinLink(
  { db, clock }: Context,
  token: string,
): Promise<JoinOffer & { id: string }> {
  const offer = await db
    .selectFrom('access_link')
    .innerJoin('admin_user', 'admin_user.id', 'access_link.admin_user_id')
    .select(['admin_user.id', 'role', TEAMMATE_NAME.as('name')])
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', clock.now())
    .executeTakeFirst();
  if (offer) return offer;
  throw new Refusal(
    'forbidden',
    'join_link_spent',
    'This link was already used, or has expired. Ask the family for a new one.',
  );
}

export async function spendJoinLink(
  context: Context,
  { token, email = '', password = '' }: Joining,
): Promise<{ adminUserId: string; sessionToken: string }> {
  const { id } = await readJoinLink(context, token);
  // Joins take turns, so that two cannot choose one address.
  return inTransaction(context, { named: 'join', accounts: [id] }, async (tx) => {
    // Again, since the link may have been spent or withdrawn during the wait for the lock.
    const { role } = await readJoinLink(tx, token);
    const wayIn = usesPassword(role) ? 'password' : 'link';
    if (wayIn === 'password') await setCredentials(tx, id, { email, password });
    await withdrawJoinLink(tx.db, id);
    await recordAudit(tx, { id }, { action: 'team.member_joined', subjectId: id });
    return { adminUserId: id, sessionToken: await startSession(tx, id, wayIn) };
  });
}

async function setCredentials({ db }: Context, id: string, typed: Credentials): Promise<void> {
  const { email, password } = valuesOrRefuse(checkCredentials(typed));
  const password_hash = await hashPassword(password);
  if (await findAccount(db, { email })) {
    const message = 'Someone on the team already signs in with this address.';
    throw invalidFields([{ field: 'email', message }], 'address_taken');
  }
  await writeTeammate(db, id, { email, password_hash });
}
