import type { Registration } from '@dawat/domain';
import type { Allowance } from '../../core/throttle.ts';
import { mailboxOf } from '../../messages/confirmations.ts';

const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;

/** None depends on who is on the list, so running into one tells nothing about it. */
export function floodAllowances(eventId: string, network: string, phone: string): Allowance[] {
  const key = `open-rsvp:${eventId}`;
  return [
    // A whole hall may share one address.
    { key: `${key}:burst:${network}`, hits: 400, perSeconds: 10 * MINUTE },
    { key: `${key}:network:${network}`, hits: 1_000, perSeconds: DAY },
    { key: `${key}:phone:${phone}`, hits: 10, perSeconds: DAY },
    { key, hits: 3_000, perSeconds: DAY },
  ];
}

export function mailboxAllowance(eventId: string, email: string): Allowance {
  return { key: `open-rsvp:${eventId}:mailbox:${mailboxOf(email)}`, hits: 3, perSeconds: DAY };
}

/** All that can tell a repeat when a post has no form key. */
export function repeatAllowance(eventId: string, network: string, said: Registration): Allowance {
  const key = `open-rsvp:${eventId}:repeat:${network}:${JSON.stringify(said)}`;
  return { key, hits: 1, perSeconds: MINUTE };
}
