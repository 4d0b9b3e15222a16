import { timingSafeEqual } from 'node:crypto';
import { type Db, hashToken, newToken } from '@dawat/db';
import {
  type Credentials,
  checkCredentials,
  Invalid,
  Refusal,
  readSetupCode,
  valuesOrRefuse,
} from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { type Allowance, refund, spend } from '../../core/throttle.ts';
import { hashPassword } from './accounts.ts';

const SETUP_LINK_SECONDS = 24 * 60 * 60;
const GUESS_WINDOW_SECONDS = 15 * 60;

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

/** Refuses all but the holder of the set-up code or link, and everyone once there is an owner. */
export async function requireSetupToken(
  context: Context,
  token: string,
  network: string,
): Promise<void> {
  if (await hasOwner(context.db)) throw alreadyClaimed();
  if (context.setupCode) await requireCode(context, context.setupCode, token, network);
  else await requireLink(context, token);
}

async function requireCode(
  context: Context,
  code: string,
  typed: string,
  network: string,
): Promise<void> {
  // The second is for guesses from many networks. One network alone cannot use it up.
  const allowances: Allowance[] = [
    { key: `setup:address:${network}`, hits: 10, perSeconds: GUESS_WINDOW_SECONDS },
    { key: 'setup', hits: 300, perSeconds: GUESS_WINDOW_SECONDS },
  ];
  for (const allowance of allowances) await spend(context, allowance);
  const guess = readSetupCode(typed);
  if (guess instanceof Invalid || !timingSafeEqual(hashToken(guess), hashToken(code))) {
    throw new Refusal(
      'forbidden',
      'wrong_setup_code',
      'This is not the set-up code. Type the one that you chose when you made this server.',
    );
  }
  for (const allowance of allowances) await refund(context, allowance);
}

async function requireLink({ db, clock }: Context, token: string): Promise<void> {
  const link = await db
    .selectFrom('access_link')
    .select('purpose')
    .where('token_hash', '=', hashToken(token))
    .where('purpose', '=', 'setup')
    .where('expires_at', '>', clock.now())
    .executeTakeFirst();
  if (link) return;
  throw new Refusal(
    'forbidden',
    'setup_link_spent',
    'This set-up link is wrong, or has expired. Restart Dawat to get a new one.',
  );
}

export function alreadyClaimed(): Refusal {
  return new Refusal('forbidden', 'setup_link_spent', 'This Dawat has an owner already. Sign in.');
}

/** Returns the new owner's id. */
export async function claimInstall(
  context: Context,
  { token, ...credentials }: Credentials & { token: string },
  network: string,
): Promise<string> {
  await requireSetupToken(context, token, network);
  const ownerId = await createOwner(context, credentials);
  if (!ownerId) throw alreadyClaimed();
  return ownerId;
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
