import { type Actor, Invalid, invalidFields, Refusal, readPassword } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { forgive, refund, spend } from '../../core/throttle.ts';
import { withdrawJoinLink, writeTeammate } from '../queries.ts';
import {
  findAccount,
  hashPassword,
  hasSamePassword,
  isPasswordRight,
  toSignInAddress,
} from './accounts.ts';
import { findKnownDevice } from './devices.ts';
import { endSessionsOf } from './sessions.ts';
import { accountAllowance, deviceAllowances } from './sign-in.ts';

/** Signs out every device but the one that holds `sessionToken`. */
export async function changePassword(
  context: Context,
  actor: Actor,
  { sessionToken, deviceTokens }: { sessionToken: string; deviceTokens: string[] },
  typed: { current_password: string; new_password: string },
): Promise<void> {
  const account = await findAccount(context.db, { id: actor.id });
  if (!account?.email || !account.password_hash) {
    throw new Refusal('conflict', 'no_password', 'You sign in by a link, and have no password.');
  }
  const password_hash = await hashNewPassword(typed.new_password);

  const device = await findKnownDevice(context, account.email, deviceTokens);
  const allowances = device
    ? deviceAllowances(account.email, device)
    : [accountAllowance(account.email)];
  for (const allowance of allowances) await spend(context, allowance);
  if (!(await isPasswordRight(typed.current_password, account.password_hash)))
    throw wrongPassword();
  for (const allowance of allowances) await refund(context, allowance);

  await inTransaction(context, { accounts: [actor.id] }, async (tx) => {
    if (!(await hasSamePassword(tx.db, account))) throw wrongPassword();
    await writeTeammate(tx.db, actor.id, { password_hash });
    await endSessionsOf(tx.db, actor.id, sessionToken);
    await recordAudit(tx, actor, { action: 'password.changed', subjectId: actor.id });
  });
}

/** For the command line: whoever can run it already holds the database. */
export async function setForgottenPassword(
  context: Pick<Context, 'db' | 'clock'>,
  typedEmail: string,
  password: string,
): Promise<void> {
  const email = toSignInAddress(typedEmail);
  const password_hash = await hashNewPassword(password);
  await inTransaction(context, { accounts: sql<boolean>`email = ${email}` }, async (tx) => {
    const user = await findAccount(tx.db, { email });
    if (!user) {
      throw new Refusal('not_found', 'not_found', `Nobody signs in as ${email}.`);
    }
    await replaceForgottenPassword(tx, { id: user.id, email }, password_hash);
    await recordAudit(tx, null, { action: 'password.reset', subjectId: user.id });
  });
}

/** The caller holds the account's lock. */
export async function replaceForgottenPassword(
  tx: Pick<Context, 'db'>,
  { id, email }: { id: string; email: string },
  password_hash: string,
): Promise<void> {
  await writeTeammate(tx.db, id, { password_hash });
  await endSessionsOf(tx.db, id);
  await withdrawJoinLink(tx.db, id);
  await forgive(tx, accountAllowance(email));
}

export function hashNewPassword(typed: string): Promise<string> {
  const password = readPassword(typed);
  if (!(password instanceof Invalid)) return hashPassword(password);
  throw invalidFields([{ field: 'new_password', message: password.message }]);
}

function wrongPassword(): Refusal {
  return invalidFields([{ field: 'current_password', message: 'This is not your password.' }]);
}
