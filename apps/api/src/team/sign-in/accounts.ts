import { type Db, newToken, type Row } from '@dawat/db';
import { cleanLine, oneAtATime } from '@dawat/domain';
import { hash, verify } from '@node-rs/argon2';

export type Account = Pick<Row<'admin_user'>, 'id' | 'name' | 'email' | 'role' | 'password_hash'>;

export function toSignInAddress(typed: string): string {
  return cleanLine(typed).toLowerCase();
}

/** Nobody whose access has ended. */
export function findAccount(
  db: Db,
  key: { id: string } | { email: string },
): Promise<Account | undefined> {
  return db
    .selectFrom('admin_user')
    .select(['id', 'name', 'email', 'role', 'password_hash'])
    .where((eb) => eb.and(key))
    .where('ended_at', 'is', null)
    .executeTakeFirst();
}

/** Checking a password takes long enough for it to be changed or taken away meanwhile. */
export async function hasSamePassword(db: Db, { id, password_hash }: Account): Promise<boolean> {
  return (await findAccount(db, { id }))?.password_hash === password_hash;
}

/** Each hash takes 19 MB. */
const inTurn = oneAtATime();
let decoyHash: Promise<string> | undefined;

/** Argon2id, the library's default. NFC, since keyboards spell one Bangla letter in two ways. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password.normalize('NFC')));
}

/** Takes as long for an account that does not exist, so that timing does not reveal which do. */
export async function isPasswordRight(password: string, stored?: string): Promise<boolean> {
  decoyHash ??= hashPassword(newToken());
  const against = stored ?? (await decoyHash);
  return inTurn(() => verify(against, password.normalize('NFC')));
}
