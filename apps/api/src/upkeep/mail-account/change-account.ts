import { type Actor, authorize } from '@dawat/domain';
import {
  endPauseEarly,
  findStoredAccount,
  forgetAccount,
  passwordFor,
  storeAccount,
} from '@dawat/worker';
import { sql } from 'kysely';
import { changedFields, recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { fixedBy, getMailAccount, refuseFixed } from './describe-account.ts';
import { readAccount } from './read-account.ts';
import type { AccountChanges, MailAccount, Switch } from './schemas.ts';
import { switchMode } from './switch-mode.ts';

/** Saves the account, makes the switch, or both. If either is refused, neither is done. */
export function changeMailAccount(
  context: Context,
  actor: Actor,
  { is_live, clear_answers, send_due_reminders, ...changes }: AccountChanges & Switch,
): Promise<MailAccount> {
  authorize(actor, 'install.mail');
  // A switch waits for answers, batches and reminders that are under way, and holds back new ones.
  const events = is_live === undefined ? undefined : sql<boolean>`true`;
  return inTransaction(context, { named: 'sender', events }, async (tx) => {
    if (Object.keys(changes).length > 0) await saveAccount(tx, actor, changes);
    await switchMode(tx, actor, { is_live, clear_answers, send_due_reminders });
    return getMailAccount(tx, actor);
  });
}

async function saveAccount(tx: Context, actor: Actor, changes: AccountChanges): Promise<void> {
  const { db, mail } = tx;
  refuseFixed('The mail account', fixedBy(mail).account);
  const stored = await findStoredAccount(db);
  const { account, password } = readAccount(changes, stored, mail);
  const fields: string[] = changedFields(stored ?? {}, account);
  if (password && password !== (stored && passwordFor(mail.secretKey, stored, stored)))
    fields.push('password');
  if (fields.length === 0) return;
  await storeAccount(db, mail.secretKey, account, password);
  await endPauseEarly(db, tx.clock.now());
  await recordAudit(tx, actor, {
    action: stored ? 'mail_account.updated' : 'mail_account.connected',
    details: { provider: account.provider, ...(stored && { fields }) },
  });
}

export function disconnectMailAccount(context: Context, actor: Actor): Promise<MailAccount> {
  authorize(actor, 'install.mail');
  refuseFixed('The mail account', fixedBy(context.mail).account);
  return inTransaction(context, { named: 'sender', events: sql`true` }, async (tx) => {
    if (await findStoredAccount(tx.db)) {
      await forgetAccount(tx.db);
      await endPauseEarly(tx.db, tx.clock.now());
      await recordAudit(tx, actor, { action: 'mail_account.disconnected' });
    }
    return getMailAccount(tx, actor);
  });
}
