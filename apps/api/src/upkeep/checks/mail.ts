import type { Db } from '@dawat/db';
import { PAUSE_REASONS } from '@dawat/domain';
import {
  type Fault,
  type MailContext,
  type MailInUse,
  type MailSettings,
  probeTransport,
  readMail,
  type SesAccount,
  type TransportSettings,
} from '@dawat/worker';
import { obstacleToMail } from '../mail-account/describe-account.ts';
import type { Check } from './verdict.ts';
import { failure, ok, type Verdict, warning, within } from './verdict.ts';

const name = 'Mail service';
/** Enough to invite a large wedding in one day. */
const AMPLE_QUOTA = 2_000;

type Install = Omit<MailContext, 'db'> & { db: Db | Error };

export async function checkMail(install: Install, timeoutMs: number): Promise<Check[]> {
  const { db, mail: fixed } = install;
  const mail =
    db instanceof Error
      ? undefined
      : await within(
          timeoutMs,
          readMail({ ...install, db }).catch(() => undefined),
          undefined,
        );
  // Without the database, only the environment's account is known.
  const transport = mail ? mail.transport : !fixed.isDryRun && fixed.transport;
  const standing = judgeMode(mail, fixed);
  const ofMode = standing ? [{ name: transport ? 'Going live' : name, ...standing }] : [];
  return [...(transport ? await checkService(transport, timeoutMs) : []), ...ofMode];
}

function judgeMode(mail: MailInUse | undefined, { isDryRun }: MailSettings): Verdict | undefined {
  const rehearsed = 'Mail is rehearsed: nothing reaches a guest.';
  if (isDryRun) return warning(rehearsed, 'This is fixed by DRY_RUN on the server.');
  if (!mail) return undefined;
  const obstacle = (mail.needsPassword || mail.mode === 'live') && obstacleToMail(mail);
  if (obstacle)
    return failure('Real mail cannot be sent.', `${obstacle.message} See the Go live page.`);
  if (mail.mode === 'rehearsal')
    return warning(rehearsed, 'When you are ready, switch to live on the Go live page.');
  if (mail.mode === 'live') return undefined;
  return mail.stored
    ? warning('The mail account is not in use yet.', 'Switch it to live on the Go live page.')
    : ok('Dawat is live without e-mail.');
}

async function checkService(transport: TransportSettings, timeoutMs: number): Promise<Check[]> {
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
    : 'The mail server answers. The account has no user, so no sign-in was tried.';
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
  const setting = kind === 'smtp' ? "the server's name and port" : 'the region';
  return failure(
    `The mail service did not answer, or is busy${code}.`,
    `Check ${setting} on the Go live page, and that this machine may connect there: many hosting companies block mail ports until asked.`,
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
