import { BACKUP_TOO_LARGE, LIMITS, Refusal } from '@dawat/domain';
import { announceAddress, SERVED_AT } from '@dawat/worker';
import { type Static, Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import { Nullable, Strict, Text } from '../../core/schemas.ts';
import { alreadyClaimed, hasOwner, requireSetupToken } from '../../team/sign-in/first-run.ts';
import type { BackupTools } from './tools.ts';

export const StartedFromBackup = Strict({
  owner_email: Nullable(Text),
  public_url: Text,
  earlier_url: Nullable(Type.String({ description: "The backup's address, if it was another." })),
});
export type StartedFromBackup = Static<typeof StartedFromBackup>;

interface Upload {
  token: string;
  network: string;
  statedBytes: number;
  body: AsyncIterable<Buffer>;
}

/** A backup is SQL that gets run, so nothing of it is read before the token is checked. */
export async function startFromBackup(
  context: Context,
  tools: BackupTools,
  { token, network, statedBytes, body }: Upload,
): Promise<StartedFromBackup> {
  await requireSetupToken(context, token, network);
  if (statedBytes > LIMITS.backupBytes) throw tooLarge();
  const { publicUrl, clock } = context;
  return tools.load(withinLimit(body), async (db, load) => {
    // Someone may have claimed the install while the file was on its way.
    if (await hasOwner(db)) throw alreadyClaimed();
    await load();
    const owner = await db
      .selectFrom('admin_user')
      .select(['email', SERVED_AT.as('url')])
      .where('role', '=', 'owner')
      .executeTakeFirst();
    if (!owner) {
      const why = "This backup has no owner's account to sign in with. Nothing was changed.";
      throw new Refusal('invalid', 'backup_without_owner', why);
    }
    await announceAddress(db, publicUrl, clock.now());
    const earlier_url = owner.url === publicUrl ? null : owner.url;
    return { owner_email: owner.email, public_url: publicUrl, earlier_url };
  });
}

async function* withinLimit(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > LIMITS.backupBytes) throw tooLarge();
    yield chunk;
  }
}

function tooLarge(): Refusal {
  return new Refusal('too_large', 'too_large', BACKUP_TOO_LARGE);
}
