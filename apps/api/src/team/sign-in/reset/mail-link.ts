import { RESET_LINK_MINUTES, Refusal } from '@dawat/domain';
import { countUnqueued, readMail, sendAtOnce } from '@dawat/worker';
import type { FastifyBaseLogger } from 'fastify';
import type { Context } from '../../../core/context.ts';
import { type Allowance, refund, spend } from '../../../core/throttle.ts';
import { type Account, findAccount } from '../accounts.ts';
import { findKnownDevice } from '../devices.ts';
import type { Visitor } from '../sign-in.ts';
import { createResetLink } from './links.ts';

const HOUR_SECONDS = 60 * 60;
const DAY_SECONDS = 24 * HOUR_SECONDS;

export interface ResetRequest {
  email: string;
  /** Such requests are counted apart, so that strangers cannot use up her resets. */
  isFromKnownDevice: boolean;
}

export async function canResetByMail(context: Context): Promise<boolean> {
  return (await readMail(context)).transport !== null;
}

/** All that is done before the reply. None of it depends on whether anyone has the address. */
export async function admitResetRequest(
  context: Context,
  email: string,
  { network, deviceTokens }: Visitor,
): Promise<ResetRequest> {
  if (!(await canResetByMail(context))) {
    throw new Refusal('conflict', 'no_mail_account', 'This Dawat cannot send mail.');
  }
  const device = await findKnownDevice(context, email, deviceTokens);
  const key = device ? `reset:device:${device}` : `reset:address:${network}`;
  await spend(context, { key, hits: 10, perSeconds: HOUR_SECONDS / 4 });
  return { email, isFromKnownDevice: Boolean(device) };
}

/** Past the queue, which would store the link and hold it back while guests' mail waits. */
export async function mailResetLink(
  context: Context,
  { email, isFromKnownDevice }: ResetRequest,
  log: FastifyBaseLogger,
): Promise<void> {
  const account = await findAccount(context.db, { email });
  if (!account?.password_hash) return;
  const { tries, mails } = allowancesOf(account, isFromKnownDevice);
  if (!(await isWithin(context, [tries, ...mails]))) return;
  const link = await createResetLink(context, account);
  if (!link) return;

  const result = await sendAtOnce(await readMail(context), { to: email, ...wordMail(link) }, log);
  if (result.kind === 'sent' || result.kind === 'unknown')
    return countUnqueued(context.db, context.clock.now());
  log.warn({ reason: result.reason, code: result.code }, 'a password reset mail did not go');
  for (const allowance of mails) await refund(context, allowance);
}

function allowancesOf(
  { id, role }: Account,
  isFromKnownDevice: boolean,
): { tries: Allowance; mails: Allowance[] } {
  const from = isFromKnownDevice ? 'known' : 'unknown';
  const daily = (key: string, hits: number): Allowance => ({
    key: `reset:day:${from}:${key}`,
    hits,
    perSeconds: DAY_SECONDS,
  });
  return {
    tries: { key: `reset:hour:${from}:${id}`, hits: 2, perSeconds: HOUR_SECONDS },
    // However many co-hosts there are, they take little of the day's mail and none of the owner's share.
    mails: role === 'owner' ? [daily(id, 4)] : [daily(id, 4), daily('co-hosts', 8)],
  };
}

async function isWithin(context: Context, allowances: Allowance[]): Promise<boolean> {
  try {
    for (const allowance of allowances) await spend(context, allowance);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function wordMail(link: string): { subject: string; text: string } {
  const paragraphs = [
    'Someone asked to reset the password with which you sign in to Dawat. If it was you, choose a new one here:',
    link,
    `The link works once, for ${RESET_LINK_MINUTES} minutes. Do not pass it on: whoever has it can sign in as you.`,
    'If it was not you, do nothing. Your password stays as it is.',
  ];
  return { subject: 'Reset your Dawat password', text: `${paragraphs.join('\n\n')}\n` };
}
