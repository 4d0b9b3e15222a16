import type { Db } from '@dawat/db';
import { isLoopback, MAIL_PRESETS, type MailMode, presetAt, USUAL_SEND_RATE } from '@dawat/domain';
import { addressForMail, SERVED_AT } from '../public-address.ts';
import { isOnThisMachine, type MailSettings, type TransportSettings } from '../settings.ts';
import { fixedMode } from './mode.ts';
import { findStoredAccount, type StoredAccount, transportOf } from './stored-account.ts';

/** The environment's settings, over the account and the mode that the owner chose. */
export interface MailInUse extends MailSettings {
  /** `null` if nothing can leave: there is no account, its password cannot be read, or it is a dry run. */
  transport: TransportSettings | null;
  ratePerSecond: number;
  mode: MailMode;
  revision: string;
  /** Absent where the environment gives the account. */
  stored: StoredAccount | undefined;
  needsPassword: boolean;
  areLinksDead: boolean;
  /** Real mail to guests must wait. A test mail goes whenever there is a transport. */
  holdsGuestMail: boolean;
}

export interface MailContext {
  db: Db;
  mail: MailSettings;
  publicUrl: string;
}

export async function readMail({ db, mail, publicUrl }: MailContext): Promise<MailInUse> {
  // Before the account, so that an old account is never paired with a new revision.
  const sender = await db
    .selectFrom('sender')
    .select(['mode', 'revision', SERVED_AT.as('served_at')])
    .executeTakeFirstOrThrow();
  const stored = mail.transport ? undefined : await findStoredAccount(db);
  const account = stored ? transportOf(mail.secretKey, stored) : mail.transport;
  const transport = mail.isDryRun ? null : account;
  const mode = fixedMode(mail) ?? sender.mode;
  // A mail catcher's mail is read on this machine, where its links do open.
  const areLinksDead =
    isLoopback(addressForMail(publicUrl, sender.served_at)) &&
    !(account && isOnThisMachine(account));
  return {
    ...mail,
    transport,
    from: mail.from ?? stored?.mail_from ?? null,
    ratePerSecond: mail.ratePerSecond ?? stored?.rate_per_second ?? USUAL_SEND_RATE,
    dailyCap: mail.dailyCap ?? stored?.daily_cap ?? usualCap(mail.transport),
    mode,
    revision: sender.revision,
    stored,
    needsPassword: Boolean(stored && !account),
    areLinksDead,
    holdsGuestMail: !transport || mode !== 'live' || areLinksDead,
  };
}

/** Gmail locks an account that passes its limit, so it has a cap even when none is set. */
function usualCap(transport: TransportSettings | null): number | undefined {
  const { gmail } = MAIL_PRESETS;
  const isGmail = transport?.kind === 'smtp' && presetAt(new URL(transport.url).hostname) === gmail;
  return isGmail ? gmail.dailyCap : undefined;
}
