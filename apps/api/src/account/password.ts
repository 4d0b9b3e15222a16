import {
  type Actor,
  cleanLine,
  Invalid,
  invalidFields,
  Refusal,
  readPassword,
} from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { forgive, refund, spend } from '../http/throttle.ts';
import { hashPassword, isPasswordRight } from '../session/passwords.ts';
import { accountAllowance } from '../session/sign-in.ts';
import { endSessionsOf } from './devices.ts';

/** Signs out every device but the one that holds `sessionToken`. */
export async function changePassword(
  context: Context,
  actor: Actor,
  sessionToken: string,
  typed: { current_password: string; new_password: string },
): Promise<void> {
  const { email, password_hash: stored } = await context.db
    .selectFrom('admin_user')
    .select(['email', 'password_hash'])
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  if (!email || !stored) {
    throw new Refusal('conflict', 'no_password', 'You sign in by a link, and have no password.');
  }
  const password_hash = await hashNewPassword(typed.new_password);

  await spend(context, accountAllowance(email));
  if (!(await isPasswordRight(typed.current_password, stored))) throw wrongPassword();
  await refund(context, accountAllowance(email));

  await inTransaction(context, async (tx) => {
    const { numUpdatedRows } = await tx.db
      .updateTable('admin_user')
      .set({ password_hash })
      .where('id', '=', actor.id)
      // A reset made since the check wins.
      .where('password_hash', '=', stored)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw wrongPassword();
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
  const email = cleanLine(typedEmail).toLowerCase();
  const password_hash = await hashNewPassword(password);
  await inTransaction(context, async (tx) => {
    const user = await tx.db
      .updateTable('admin_user')
      .set({ password_hash })
      .where('email', '=', email)
      .where('ended_at', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!user) throw new Refusal('not_found', 'not_found', `Nobody signs in as ${email}.`);
    await endSessionsOf(tx.db, user.id);
    await tx.db.deleteFrom('access_link').where('admin_user_id', '=', user.id).execute();
    await forgive(tx, accountAllowance(email));
    await recordAudit(tx, null, { action: 'password.reset', subjectId: user.id });
  });
}

function hashNewPassword(typed: string): Promise<string> {
  const password = readPassword(typed);
  if (!(password instanceof Invalid)) return hashPassword(password);
  throw invalidFields([{ field: 'new_password', message: password.message }]);
}

function wrongPassword(): Refusal {
  return invalidFields([{ field: 'current_password', message: 'This is not your password.' }]);
}
