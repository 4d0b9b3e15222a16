import { type Actor, authorize, MAIL_TEST_OUTCOMES, Refusal } from '@dawat/domain';
import {
  isOnThisMachine,
  type MailInUse,
  type MailSettings,
  readMail,
  type TransportSettings,
} from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { kindOfAddress } from '../address/judge.ts';
import type { MailAccount } from './schemas.ts';

/** Field by field, so that no secret can slip into it. */
export async function getMailAccount(context: Context, actor: Actor): Promise<MailAccount> {
  authorize(actor, 'install.mail');
  const mail = await readMail(context);
  const { stored, mode } = mail;
  const { test_outcome: outcome, tested_at: at } = stored ?? {};
  const obstacle = obstacleToSwitch(mail, context.publicUrl);
  return {
    provider: stored?.provider ?? null,
    host: stored?.host ?? null,
    port: stored?.port ?? null,
    user: stored?.username ?? null,
    region: stored?.region ?? null,
    endpoint: stored?.endpoint ?? null,
    configuration_set: stored?.configuration_set ?? null,
    ...describeFixed(context.mail.transport),
    from: mail.from,
    rate_per_second: mail.ratePerSecond,
    daily_cap: mail.dailyCap ?? null,
    needs_password: mail.needsPassword,
    last_test:
      outcome && at && !mail.needsPassword
        ? { outcome, message: MAIL_TEST_OUTCOMES[outcome], at: at.toISOString() }
        : null,
    mode,
    is_live: mode === 'live' || (mode === 'without_mail' && !stored),
    fixed_by: fixedBy(context.mail),
    obstacle: obstacle && { code: obstacle.code, message: obstacle.message },
  };
}

function describeFixed(transport: TransportSettings | null): Partial<MailAccount> {
  if (!transport) return {};
  if (transport.kind === 'ses') {
    const { region, configurationSet = null } = transport;
    return { provider: 'ses', region, configuration_set: configurationSet };
  }
  // Not the user, which for some services is the secret.
  const { hostname, port } = new URL(transport.url);
  return { provider: 'smtp', host: hostname, port: Number(port) || null };
}

/** The environment variable that fixes each value, if one does. */
export function fixedBy(mail: MailSettings): MailAccount['fixed_by'] {
  const account = mail.transport && (mail.transport.kind === 'ses' ? 'SES_REGION' : 'SMTP_URL');
  return {
    account,
    is_live: mail.isDryRun ? 'DRY_RUN' : account,
    from: mail.from ? 'MAIL_FROM' : null,
    rate_per_second: mail.ratePerSecond ? 'SEND_RATE' : null,
    daily_cap: mail.dailyCap ? 'SEND_DAILY_CAP' : null,
  };
}

export function refuseFixed(what: string, variable: string | null): void {
  if (!variable) return;
  const message = `${what} is fixed by ${variable} on the server, and cannot be changed here.`;
  throw new Refusal('conflict', 'fixed_by_environment', message);
}

export function needsPassword(): Refusal {
  return new Refusal(
    'conflict',
    'needs_password',
    "This server cannot read the mail account's saved password, as happens after a move. Give the password again. Until then, real mail waits.",
  );
}

/** Why real mail is held, or would be. */
export function obstacleToMail(mail: MailInUse): Refusal | null {
  if (mail.areLinksDead) return deadLinks('on the computer that runs Dawat');
  return mail.needsPassword ? needsPassword() : null;
}

export function obstacleToSwitch(mail: MailInUse, publicUrl: string): Refusal | null {
  const isCaught = mail.transport && isOnThisMachine(mail.transport);
  const isPrivate = mail.mode !== 'live' && !isCaught && kindOfAddress(publicUrl) === 'private';
  return isPrivate ? deadLinks('on your own network') : obstacleToMail(mail);
}

function deadLinks(where: string): Refusal {
  const message = `Links open only ${where}, so they would be dead in guests' hands. Give Dawat an address that guests can reach first.`;
  return new Refusal('conflict', 'links_are_dead', message);
}
