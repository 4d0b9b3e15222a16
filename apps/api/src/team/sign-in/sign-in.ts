import { type Credentials, Refusal } from '@dawat/domain';
import type { FastifyRequest } from 'fastify';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { type Allowance, networkOf, refund, spend } from '../../core/throttle.ts';
import { findAccount, hasSamePassword, isPasswordRight, toSignInAddress } from './accounts.ts';
import { findKnownDevice, readDeviceTokens } from './devices.ts';
import { startSession } from './sessions.ts';

const WINDOW_SECONDS = 15 * 60;

/** Where a request comes from. */
export interface Visitor {
  network: string;
  deviceTokens: string[];
}

export function visitorOf(request: FastifyRequest, context: Context): Visitor {
  return { network: networkOf(request), deviceTokens: readDeviceTokens(request, context) };
}

function guesses(key: string, hits: number): Allowance {
  return { key: `sign-in:${key}`, hits, perSeconds: WINDOW_SECONDS };
}

/** The guesses at one account's password from all the devices that it has not signed in on. */
export function accountAllowance(email: string): Allowance {
  return guesses(`account:${email}`, 10);
}

/** The second is for someone who once had the password, and made many devices known with it. */
export function deviceAllowances(email: string, device: string): Allowance[] {
  return [guesses(`device:${device}`, 10), guesses(`devices:${email}`, 100)];
}

export async function signIn(
  context: Context,
  { email: typedEmail, password }: Credentials,
  { network, deviceTokens }: Visitor,
): Promise<{ adminUserId: string; token: string }> {
  const email = toSignInAddress(typedEmail);
  const device = await findKnownDevice(context, email, deviceTokens);
  const allowances = device
    ? deviceAllowances(email, device)
    : [guesses(`address:${network}`, 30), accountAllowance(email)];
  // Spent before the check, so that simultaneous guesses all count.
  for (const allowance of allowances) await spend(context, allowance);

  const user = await findAccount(context.db, { email });
  if (!(await isPasswordRight(password, user?.password_hash ?? undefined)) || !user) {
    throw wrongCredentials();
  }

  for (const allowance of allowances) await refund(context, allowance);
  return inTransaction(context, { accounts: [user.id] }, async (tx) => {
    if (!(await hasSamePassword(tx.db, user))) throw wrongCredentials();
    await recordAudit(tx, user, { action: 'session.started' });
    return { adminUserId: user.id, token: await startSession(tx, user.id) };
  });
}

function wrongCredentials(): Refusal {
  return new Refusal('unauthenticated', 'wrong_credentials', 'The address or password is wrong.');
}
