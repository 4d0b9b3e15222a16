import type { PauseReason } from '@dawat/domain';
import type { SMTPError } from 'nodemailer/lib/smtp-connection';
import type { Fault } from './transport.ts';

const DAILY_LIMIT = /^\d{3}[ -]5\.4\.5\b|\bdaily (\w+ ){0,3}(limit|quota)|SubmissionQuotaExceeded/i;
const ACCOUNT_BLOCKED = /OutboundSpamException/;
const NO_SUCH_MAILBOX = /^\d{3}[ -]5\.1\.1\b/;
const MAILBOX_FULL = /^\d{3}[ -]5\.2\.2\b|\bmailbox (is )?(full|over quota)/i;
/** Postfix and Microsoft say so only after the recipient, or the whole mail. */
const SENDER_REFUSED = /\bsender address rejected|\bSendAsDenied|^\d{3}[ -]5\.7\.60\b/i;
const SIGN_IN_FIRST = 530;

/** How far a mail had got. While `connecting`, the server has yet to hear of it. */
export type Stage = 'connecting' | 'envelope' | 'body';

/** What an SMTP error says by itself. One that could be the account's is judged in `doubts.ts`. */
export function smtpFault(error: SMTPError, stage: Stage): Fault {
  const cause = (isTlsFault(error) && error.originalCode) || error.code;
  return { ...classify(error, stage), code: error.responseCode?.toString() ?? cause };
}

function classify(error: SMTPError, stage: Stage): Fault {
  const { command, response = '', responseCode = 0 } = error;
  if (DAILY_LIMIT.test(response)) return { kind: 'pause', reason: 'quota' };
  if (ACCOUNT_BLOCKED.test(response)) return { kind: 'pause', reason: 'account_blocked' };
  if (responseCode === SIGN_IN_FIRST) return { kind: 'pause', reason: 'credentials' };
  if (stage === 'connecting') return { kind: 'pause', reason: whyNoSession(error) };
  if (isPassing(error)) return { kind: 'retry', reason: 'deferred' };
  if (responseCode < 500) {
    return stage === 'body' ? { kind: 'unknown' } : { kind: 'retry', reason: 'unreachable' };
  }
  if (command === 'MAIL FROM' || SENDER_REFUSED.test(response))
    return { kind: 'pause', reason: 'sender_refused' };
  if (command !== 'RCPT TO') return { kind: 'fail', reason: 'message_refused' };
  if (NO_SUCH_MAILBOX.test(response)) return { kind: 'fail', reason: 'hard_bounce' };
  return {
    kind: 'fail',
    reason: MAILBOX_FULL.test(response) ? 'mailbox_full' : 'recipient_refused',
  };
}

function whyNoSession(error: SMTPError): PauseReason {
  if (error.code === 'EAUTH') return isPassing(error) ? 'sign_in_deferred' : 'credentials';
  if (isPassing(error)) return 'outage';
  if (isTlsFault(error)) return 'tls';
  return error.responseCode ? 'account_blocked' : 'outage';
}

function isPassing({ responseCode = 0 }: SMTPError): boolean {
  return responseCode >= 400 && responseCode < 500;
}

/** A bad certificate, or `smtps://` on a plain port, comes as a socket error. */
function isTlsFault({ code, originalCode = '' }: SMTPError): boolean {
  return code === 'ETLS' || /CERT|SSL|TLS|SIGNATURE/.test(originalCode);
}
