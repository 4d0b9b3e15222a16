import type { SMTPError } from 'nodemailer/lib/smtp-connection';
import type { Fault } from './transport.ts';

const DAILY_LIMIT = /^\d{3}[ -]5\.4\.5\b|\bdaily (\w+ ){0,3}(limit|quota)/i;
const NO_SUCH_MAILBOX = /^\d{3}[ -]5\.1\.1\b/;
const NO_RELAYING = /\brelay(ing)? (access )?(denied|not (allowed|permitted))|\bunable to relay\b/i;
const SIGN_IN_FIRST = 530;

/** What an SMTP error means for its mail. */
export function smtpFault(error: SMTPError, { bodyLeft }: { bodyLeft: boolean }): Fault {
  return { ...classify(error, bodyLeft), code: error.responseCode?.toString() ?? error.code };
}

function classify(error: SMTPError, bodyLeft: boolean): Fault {
  const { code, command, response = '', responseCode = 0 } = error;
  if (DAILY_LIMIT.test(response)) return { kind: 'pause', reason: 'quota' };
  if (responseCode >= 400 && responseCode < 500) return { kind: 'retry', reason: 'deferred' };
  if (code === 'EAUTH' || responseCode === SIGN_IN_FIRST || NO_RELAYING.test(response)) {
    return { kind: 'pause', reason: 'credentials' };
  }
  if (!bodyLeft && isTlsFault(error)) return { kind: 'pause', reason: 'tls' };
  if (responseCode < 500) {
    return bodyLeft ? { kind: 'unknown' } : { kind: 'retry', reason: 'unreachable' };
  }
  if (command === 'RCPT TO') {
    const reason = NO_SUCH_MAILBOX.test(response) ? 'hard_bounce' : 'recipient_refused';
    return { kind: 'fail', reason };
  }
  if (command === 'DATA' || bodyLeft) return { kind: 'fail', reason: 'message_refused' };
  return { kind: 'pause', reason: command === 'MAIL FROM' ? 'sender_refused' : 'account_blocked' };
}

/** A bad certificate, or `smtps://` on a plain port, comes as a socket error. */
function isTlsFault({ code, originalCode = '' }: SMTPError): boolean {
  return code === 'ETLS' || /CERT|SSL|TLS|SIGNATURE/.test(originalCode);
}
