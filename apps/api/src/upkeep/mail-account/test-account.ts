import { type Actor, authorize, MAIL_TEST_OUTCOMES, Refusal } from '@dawat/domain';
import { noteTest, readMail, testAccount } from '@dawat/worker';
import type { Logger } from 'pino';
import type { Context } from '../../core/context.ts';
import { findOwnAddress } from '../../messages/batches/queries.ts';
import { needsPassword } from './describe-account.ts';
import type { MailTest } from './schemas.ts';

/** Really mails the owner, in rehearsal too. */
export async function testMailAccount(
  context: Context,
  actor: Actor,
  log: Logger,
): Promise<MailTest> {
  authorize(actor, 'install.mail');
  const { db, clock } = context;
  const mail = await readMail(context);
  if (mail.isDryRun) {
    const message = 'Rehearsal is fixed by DRY_RUN on the server, so not even a test can leave.';
    throw new Refusal('conflict', 'fixed_by_environment', message);
  }
  if (mail.needsPassword) throw needsPassword();
  if (!mail.transport)
    throw new Refusal('conflict', 'no_mail_account', 'Connect a mail account first.');
  const to = await findOwnAddress(db, actor);
  const outcome = await testAccount(mail, to, log);
  if (mail.stored) await noteTest(db, mail.revision, outcome, clock.now());
  return { outcome, message: MAIL_TEST_OUTCOMES[outcome], to };
}
