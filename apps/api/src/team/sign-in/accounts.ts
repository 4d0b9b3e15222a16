import type { Db, Row } from '@dawat/db';

export type Account = Pick<Row<'admin_user'>, 'id' | 'name' | 'email' | 'role' | 'password_hash'>;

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
