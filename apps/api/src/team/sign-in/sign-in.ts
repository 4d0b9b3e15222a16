import { type Credentials, cleanLine, Refusal } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { type Allowance, refund, spend } from '../../core/throttle.ts';
import { findAccount, hasSamePassword, isPasswordRight } from './accounts.ts';
import { startSession } from './sessions.ts';

const WINDOW_SECONDS = 15 * 60;

/** The guesses at one account's password, wherever they are made. */
export function accountAllowance(email: string): Allowance {
  return { key: `sign-in:account:${email}`, hits: 10, perSeconds: WINDOW_SECONDS };
}

export async function signIn(
  context: Context,
  { email: typedEmail, password }: Credentials,
  networkAddress: string,
): Promise<{ adminUserId: string; token: string }> {
  const email = cleanLine(typedEmail).toLowerCase();
  const allowances: Allowance[] = [
    { key: `sign-in:address:${networkAddress}`, hits: 30, perSeconds: WINDOW_SECONDS },
    accountAllowance(email),
  ];
  // Spent before the check, so that simultaneous guesses all count.
  for (const allowance of allowances) await spend(context, allowance);

  const user = await findAccount(context.db, { email });
  if (!(await isPasswordRight(password, user?.password_hash ?? undefined)) || !user) {
    throw wrongCredentials();
  }

  for (const allowance of allowances) await refund(context, allowance);
  return inTransaction(context, { accounts: [user.id] }, async (tx) => {
    if (!(await hasSamePassword(tx.db, user))) throw wrongCredentials();
    await recordAudit(tx, user, { action: 'session.started' });
    return { adminUserId: user.id, token: await startSession(tx, user.id) };
  });
}

function wrongCredentials(): Refusal {
  return new Refusal('unauthenticated', 'wrong_credentials', 'The address or password is wrong.');
}
