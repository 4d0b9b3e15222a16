import { isIPv6 } from 'node:net';
import type { Db, Row } from '@dawat/db';
import type { MailMode, MailTestOutcome } from '@dawat/domain';
import { sql } from 'kysely';
import { wakeSenders } from '../enqueue.ts';
import type { TransportSettings } from '../settings.ts';
import { type SecretKey, seal, unseal } from './secrets.ts';

export type StoredAccount = Row<'mail_account'>;
export type AccountFields = Omit<
  StoredAccount,
  'singleton' | 'sealed_password' | 'test_outcome' | 'tested_at'
>;

/** On these ports TLS starts at once. On any other, the server is asked for it. */
const TLS_PORTS = [465, 2465];

export function findStoredAccount(db: Db): Promise<StoredAccount | undefined> {
  return db.selectFrom('mail_account').selectAll().executeTakeFirst();
}

/** A password is sealed for one user at one server, so no change of the others can send it elsewhere. */
function purposeOf({ host, port, region, endpoint, username }: AccountFields): string {
  return JSON.stringify([host, port, region, endpoint, username]);
}

/** The stored password, if the key opens it and it is for this user and server. */
export function passwordFor(
  key: SecretKey,
  { sealed_password: sealed }: StoredAccount,
  account: AccountFields,
): string | undefined {
  return sealed ? unseal(key, sealed, purposeOf(account)) : undefined;
}

/** `null` if its password cannot be read. */
export function transportOf(key: SecretKey, account: StoredAccount): TransportSettings | null {
  const { host, port, region, username } = account;
  const password = username ? passwordFor(key, account, account) : '';
  if (password === undefined) return null;
  if (region) {
    return {
      kind: 'ses',
      region,
      credentials: { accessKeyId: username ?? '', secretAccessKey: password },
      endpoint: account.endpoint ?? undefined,
      configurationSet: account.configuration_set ?? undefined,
    };
  }
  const scheme = TLS_PORTS.includes(port ?? 0) ? 'smtps' : 'smtp';
  const signIn = username ? `${[username, password].map(encodeURIComponent).join(':')}@` : '';
  const server = isIPv6(host ?? '') ? `[${host}]` : host;
  return { kind: 'smtp', url: `${scheme}://${signIn}${server}:${port}` };
}

export async function storeAccount(
  db: Db,
  key: SecretKey,
  account: AccountFields,
  password: string | null,
): Promise<void> {
  const sealed_password = password === null ? null : seal(key, password, purposeOf(account));
  const row = { ...account, sealed_password, test_outcome: null, tested_at: null };
  await db
    .insertInto('mail_account')
    .values(row)
    .onConflict((conflict) => conflict.column('singleton').doUpdateSet(row))
    .execute();
  await revise(db);
}

export async function forgetAccount(db: Db): Promise<void> {
  await db.deleteFrom('mail_account').execute();
  await db.updateTable('sender').set({ mode: 'without_mail' }).where('mode', '=', 'live').execute();
  await revise(db);
}

export async function storeMode(db: Db, mode: MailMode): Promise<void> {
  await db.updateTable('sender').set({ mode }).execute();
  await revise(db);
}

/** A test says nothing of an account that was saved while it ran. */
export async function noteTest(
  db: Db,
  revision: string,
  outcome: MailTestOutcome,
  now: Date,
): Promise<void> {
  await db
    .updateTable('mail_account')
    .set({ test_outcome: outcome, tested_at: now })
    .where(sql<boolean>`(select revision from sender) = ${revision}`)
    .execute();
}

/** From the commit on, no sender claims mail until it has read the change. */
async function revise(db: Db): Promise<void> {
  await db
    .updateTable('sender')
    .set({ revision: sql`gen_random_uuid()`, provider_daily_cap: null })
    .execute();
  await wakeSenders(db);
}
