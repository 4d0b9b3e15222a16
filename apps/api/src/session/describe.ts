import { isRehearsing } from '@dawat/worker';
import type { Context } from '../context.ts';
import type { Session } from './schemas.ts';

export async function describeSession(context: Context, adminUserId: string): Promise<Session> {
  const user = await context.db
    .selectFrom('admin_user')
    .select(['id', 'name', 'email', 'role'])
    .where('id', '=', adminUserId)
    .executeTakeFirstOrThrow();
  return { user, rehearsal: isRehearsing(context.mail), public_url: context.publicUrl };
}
