import { type Db, hashToken, newToken } from '@dawat/db';
import { type Credentials, checkCredentials, Refusal, valuesOrRefuse } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { hashPassword } from './accounts.ts';

const SETUP_LINK_SECONDS = 24 * 60 * 60;

export async function hasOwner(db: Db): Promise<boolean> {
  const owners = await db
    .selectFrom('admin_user')
    .select('id')
    .where('role', '=', 'owner')
    .execute();
  return owners.length > 0;
}

/** The token is in the fragment, which browsers send to no server and no proxy's log. */
export async function issueSetupLink({ db, clock, publicUrl }: Context): Promise<string> {
  const token = newToken();
  const expires_at = new Date(clock.now().getTime() + SETUP_LINK_SECONDS * 1000);
  await db
    .insertInto('access_link')
    .values({ token_hash: hashToken(token), purpose: 'setup', expires_at })
    .execute();
  return `${publicUrl}/admin/setup#${token}`;
}

/** Returns the new owner's id. */
export async function spendSetupLink(
  context: Context,
  token: string,
  credentials: Credentials,
): Promise<string> {
  const link = await context.db
    .selectFrom('access_link')
    .select('purpose')
    .where('token_hash', '=', hashToken(token))
    .where('purpose', '=', 'setup')
    .where('expires_at', '>', context.clock.now())
    .executeTakeFirst();
  const ownerId = link && (await createOwner(context, credentials));
  if (ownerId) return ownerId;
  throw new Refusal(
    'forbidden',
    'setup_link_spent',
    'This set-up link was already used, or has expired. Sign in, or restart Dawat to get a new one.',
  );
}

/** Returns the new owner's id, or nothing if there already is an owner. */
export async function createOwner(
  context: Context,
  credentials: Credentials,
): Promise<string | undefined> {
  const { email, password } = valuesOrRefuse(checkCredentials(credentials));
  const password_hash = await hashPassword(password);
  return inTransaction(context, {}, async (tx) => {
    const owner = await tx.db
      .insertInto('admin_user')
      .values({ role: 'owner', email, password_hash })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!owner) return undefined;
    await tx.db.deleteFrom('access_link').where('purpose', '=', 'setup').execute();
    await recordAudit(tx, owner, { action: 'owner.created', subjectId: owner.id });
    return owner.id;
  });
}
