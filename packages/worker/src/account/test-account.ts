import type { MailTestOutcome } from '@dawat/domain';
import type { Logger } from 'pino';
import { sendAtOnce } from '../transports/open-transport.ts';
import type { Fault } from '../transports/transport.ts';
import type { MailInUse } from './mail-in-use.ts';

const LETTER = {
  subject: 'A test from Dawat',
  text: 'Your mail account works: Dawat sent this through it. No guest got this mail.\n',
};

const BY_REASON: Partial<Record<Extract<Fault, { reason: string }>['reason'], MailTestOutcome>> = {
  sender_refused: 'sender_refused',
  quota: 'quota',
  account_blocked: 'account_blocked',
  configuration: 'configuration',
  recipient_not_verified: 'sandbox',
  recipient_refused: 'recipient_refused',
  hard_bounce: 'recipient_refused',
  mailbox_full: 'recipient_refused',
  message_refused: 'message_refused',
};

/** A whole mail is sent, since a server may refuse the sender only at the end. */
export async function testAccount(
  mail: MailInUse,
  to: string,
  log: Logger,
): Promise<MailTestOutcome> {
  const result = await sendAtOnce(mail, { to, ...LETTER }, log);
  if (result.kind === 'sent') return 'sent';
  if (result.kind === 'unknown') return 'try_later';
  const { reason, code = '' } = result;
  const isSes = mail.transport?.kind === 'ses';
  if (reason === 'credentials') return isSes ? 'wrong_key' : whyNoSignIn(code);
  if (reason === 'outage') return isSes ? 'unreachable' : whyNoAnswer(code);
  if (reason === 'tls') return /CERT|SIGNATURE/.test(code) ? 'bad_certificate' : 'no_starttls';
  return BY_REASON[reason] ?? 'try_later';
}

function whyNoSignIn(code: string): MailTestOutcome {
  if (code === '534') return 'needs_app_password';
  return code === '538' ? 'no_starttls' : 'wrong_password';
}

function whyNoAnswer(code: string): MailTestOutcome {
  if (code === 'EDNS') return 'unknown_host';
  return /^4\d\d$/.test(code) ? 'try_later' : 'blocked_port';
}
