import { PAUSE_REASONS } from '@dawat/domain';
import {
  type Fault,
  type MailSettings,
  probeTransport,
  type SesAccount,
  type TransportSettings,
} from '@dawat/worker';
import type { Check } from './verdict.ts';
import { failure, ok, type Verdict, warning, within } from './verdict.ts';

const name = 'Mail service';
/** Enough to invite a large wedding in one day. */
const AMPLE_QUOTA = 2_000;

export async function checkMail({ transport }: MailSettings, timeoutMs: number): Promise<Check[]> {
  if (!transport) {
    const remedy =
      'To send real mail, set SMTP_URL or SES_REGION, leave DRY_RUN unset, and restart Dawat.';
    return [{ name, ...warning('Mail is rehearsed: nothing leaves this machine.', remedy) }];
  }
  const probe = await within(timeoutMs, probeTransport(transport, timeoutMs), { kind: 'unknown' });
  if (probe.kind !== 'accepted') return [{ name, ...judgeFault(probe, transport) }];
  if (!probe.account) return [{ name, ...ok(describeSmtp(transport)) }];
  return [
    { name, ...judgeStanding(probe.account) },
    { name: 'SES sandbox', ...judgeSandbox(probe.account) },
    { name: 'SES quota', ...judgeQuota(probe.account) },
  ];
}

function describeSmtp(transport: TransportSettings): string {
  return transport.kind === 'smtp' && new URL(transport.url).username
    ? 'The mail server accepts the sign-in.'
    : 'The mail server answers. SMTP_URL has no user, so no sign-in was tried.';
}

function judgeFault(fault: Fault, { kind }: TransportSettings): Verdict {
  // AWS knows the key, which may be allowed to send and nothing else.
  if (fault.code === 'AccessDeniedException') {
    return warning(
      'Amazon SES knows the key, but does not let it read the sandbox and quota.',
      "Allow ses:GetAccount in the key's IAM policy.",
    );
  }
  const code = fault.code ? ` (${fault.code})` : '';
  if (fault.kind === 'pause' && fault.reason !== 'outage') {
    return failure(`Dawat could not sign in${code}.`, PAUSE_REASONS[fault.reason]);
  }
  const setting = kind === 'smtp' ? 'the host and port in SMTP_URL' : 'SES_REGION and SES_ENDPOINT';
  return failure(
    `The mail service did not answer, or is busy${code}.`,
    `Check ${setting}, and that this machine may connect there: many hosting companies block mail ports until asked.`,
  );
}

function judgeStanding({ isSendingEnabled }: SesAccount): Verdict {
  return isSendingEnabled
    ? ok('Amazon SES accepts the key.')
    : failure('Amazon SES has turned sending off.', PAUSE_REASONS.account_blocked);
}

function judgeSandbox({ isSandboxed }: SesAccount): Verdict {
  return isSandboxed
    ? failure(
        'The account is in the sandbox, where only verified addresses get mail.',
        'Request production access for this region in the SES console. Allow a few days.',
      )
    : ok('The account may mail anyone.');
}

function judgeQuota({ perDay, sentInLastDay }: SesAccount): Verdict {
  if (perDay === undefined) return ok('There is no daily limit.');
  const finding = `${sentInLastDay} of ${perDay} mails were sent in the last 24 hours.`;
  return perDay - sentInLastDay >= AMPLE_QUOTA
    ? ok(finding)
    : warning(
        finding,
        'A larger batch is spread over several days. To send it sooner, request a higher quota in the SES console.',
      );
}
