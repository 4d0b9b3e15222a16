import { notFound } from '@dawat/domain';
import { isRehearsing } from '@dawat/worker';
import { findAccount } from '../account/queries.ts';
import type { Context } from '../context.ts';
import type { Session } from './schemas.ts';

export async function describeSession(context: Context, adminUserId: string): Promise<Session> {
  const user = await findAccount(context.db, { id: adminUserId });
  if (!user) throw notFound('account');
  const { id, name, email, role } = user;
  return {
    user: { id, name, email, role },
    rehearsal: isRehearsing(context.mail),
    public_url: context.publicUrl,
  };
}
