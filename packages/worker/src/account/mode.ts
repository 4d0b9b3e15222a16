import { type Db, prepare } from '@dawat/db';
import type { MailMode } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { MailSettings } from '../settings.ts';

/** The mode, where the environment decides it. */
export function fixedMode({ isDryRun, transport }: MailSettings): MailMode | undefined {
  if (isDryRun) return 'rehearsal';
  return transport ? 'live' : undefined;
}

const findMode = prepare((db) => db.selectFrom('sender').select('mode'));

/** Never kept by a process, so that each stamps its mail rightly the moment after a switch. */
export async function readMode({ db, mail }: { db: Db; mail: MailSettings }): Promise<MailMode> {
  return fixedMode(mail) ?? (await findMode(db))[0]?.mode ?? 'rehearsal';
}

/** As `readMode`, within a query. */
export function modeInForce(mail: MailSettings): RawBuilder<MailMode> {
  return sql`coalesce(${fixedMode(mail) ?? null}::text, (select mode from sender))`;
}

/** The sample's guests are made up, so their mail is rehearsed in any mode. */
export function modeFor(mode: MailMode, event: { is_sample: boolean }): MailMode {
  return event.is_sample ? 'rehearsal' : mode;
}
