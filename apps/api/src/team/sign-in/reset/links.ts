import { hashToken, newToken } from '@dawat/db';
import { RESET_LINK_MINUTES, Refusal } from '@dawat/domain';
import { recordAudit } from '../../../core/audit.ts';
import { type Context, inTransaction } from '../../../core/context.ts';
import { type Account, hasSamePassword } from '../accounts.ts';
import { hashNewPassword, replaceForgottenPassword } from '../change-password.ts';
import { startSession } from '../sessions.ts';

/**
 * Earlier links stay good, so that a stranger's request cannot cancel hers. The token is in the
 * fragment, which reaches no server's log. Gives nothing if the account has changed meanwhile.
 */
export function createResetLink(context: Context, account: Account): Promise<string | undefined> {
  return inTransaction(context, { accounts: [account.id] }, async ({ db, clock, publicUrl }) => {
    if (!(await hasSamePassword(db, account))) return undefined;
    const token = newToken();
    const now = clock.now();
    await db.deleteFrom('reset_link').where('expires_at', '<=', now).execute();
    await db
      .insertInto('reset_link')
      .values({
        token_hash: hashToken(token),
        admin_user_id: account.id,
        expires_at: new Date(now.getTime() + RESET_LINK_MINUTES * 60_000),
      })
      .execute();
    return `${publicUrl}/admin/new-password#${token}`;
  });
}

/** Whose password a link resets. It spends nothing. */
export async function readResetLink(
  { db, clock }: Context,
  token: string,
): Promise<{ id: string; email: string }> {
  const account = await db
    .selectFrom('reset_link')
    .innerJoin('admin_user', 'admin_user.id', 'reset_link.admin_user_id')
    .select(['admin_user.id', 'email'])
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', clock.now())
    .executeTakeFirst();
  if (account?.email) return { id: account.id, email: account.email };
  throw new Refusal('forbidden', 'reset_link_spent', 'This link was already used, or has expired.');
}

/** Signs the person in too, since guesses from their network may be why they cannot. */
export async function spendResetLink(
  context: Context,
  { token, new_password }: { token: string; new_password: string },
): Promise<{ adminUserId: string; sessionToken: string }> {
  const { id } = await readResetLink(context, token);
  const passwordHash = await hashNewPassword(new_password);
  return inTransaction(context, { accounts: [id] }, async (tx) => {
    // Again, since the link may have been spent or withdrawn during the wait for the lock.
    const account = await readResetLink(tx, token);
    await replaceForgottenPassword(tx, account, passwordHash);
    await recordAudit(tx, account, { action: 'password.reset_by_mail', subjectId: id });
    return { adminUserId: id, sessionToken: await startSession(tx, id) };
  });
}
