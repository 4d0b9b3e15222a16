import type { Fault } from './transport.ts';

type SesError = NodeJS.ErrnoException & { $metadata?: { httpStatusCode?: number } };

const BY_NAME: Record<string, Fault> = {
  TooManyRequestsException: { kind: 'retry', reason: 'throttled' },
  ThrottlingException: { kind: 'retry', reason: 'throttled' },
  AccountSuspendedException: { kind: 'pause', reason: 'account_blocked' },
  SendingPausedException: { kind: 'pause', reason: 'account_blocked' },
  LimitExceededException: { kind: 'pause', reason: 'account_blocked' },
  MailFromDomainNotVerifiedException: { kind: 'pause', reason: 'sender_refused' },
  NotFoundException: { kind: 'pause', reason: 'configuration' },
  AccessDeniedException: { kind: 'pause', reason: 'credentials' },
  CredentialsProviderError: { kind: 'pause', reason: 'credentials' },
  MessageRejected: { kind: 'fail', reason: 'message_refused' },
  BadRequestException: { kind: 'fail', reason: 'message_refused' },
};

/** What an error from SES means for its mail. */
export function sesFault(error: SesError, sender: string): Fault {
  return { ...classify(error, sender), code: error.code ?? error.name };
}

function classify(error: SesError, sender: string): Fault {
  const { name, message, $metadata } = error;
  // Only the text tells this from the error for too high a rate.
  if (/daily message quota exceeded/i.test(message)) return { kind: 'pause', reason: 'quota' };
  if (/sending paused/i.test(message)) return { kind: 'pause', reason: 'account_blocked' };
  if ($metadata?.httpStatusCode === 403) return { kind: 'pause', reason: 'credentials' };
  if (name === 'MessageRejected' && /not verified/i.test(message)) {
    const listed = message.toLowerCase().split(/[\s,<>]+/);
    return listed.includes(sender)
      ? { kind: 'pause', reason: 'sender_refused' }
      : { kind: 'fail', reason: 'recipient_not_verified' };
  }
  if (neverConnected(error) || $metadata?.httpStatusCode === 503) {
    return { kind: 'pause', reason: 'outage' };
  }
  return BY_NAME[name] ?? { kind: 'unknown' };
}

/** By the call that failed, since a code such as ETIMEDOUT can also end an open connection. */
function neverConnected(error: SesError): boolean {
  if (error instanceof AggregateError) return error.errors.every(neverConnected);
  return error.syscall === 'connect' || error.syscall === 'getaddrinfo';
}
