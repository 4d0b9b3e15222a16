import {
  invalidFields,
  type MailMode,
  needsHosts,
  notFound,
  Refusal,
  type Template,
  WHY_NO_MAIL,
} from '@dawat/domain';
import type { EventRow } from '../../wedding/events/queries.ts';
import type { SortedSelection } from './recipients.ts';
import type { BatchOrder } from './schemas.ts';

export function refuseUnsendable(event: EventRow, kind: Template): void {
  if (event.called_off_at && kind !== 'change') {
    throw new Refusal(
      'conflict',
      'event_called_off',
      `${event.title_en} is called off, so only that news can be sent.`,
    );
  }
  if (needsHosts(event)) {
    throw new Refusal(
      'conflict',
      'needs_hosts',
      `Set the host's name and phone on ${event.title_en} first: every invitation shows them.`,
    );
  }
}

export function refuseWithoutMail(mode: MailMode): void {
  if (mode !== 'without_mail') return;
  throw new Refusal(
    'conflict',
    'no_mail_account',
    'Dawat is live without e-mail, so no mail can be sent. Invite by WhatsApp at the desk, or have the owner start mail on the Go live page.',
  );
}

export function refuseBothHours({ override_quiet_hours, wait_for_morning }: BatchOrder): void {
  if (!override_quiet_hours || !wait_for_morning) return;
  const message = 'Give this or override_quiet_hours, not both.';
  throw invalidFields([{ field: 'wait_for_morning', message }]);
}

export function refuseStaleText(sequence: number, composedFrom: number | undefined): void {
  if (composedFrom === undefined || composedFrom === sequence) return;
  throw new Refusal(
    'conflict',
    'details_changed',
    "The event's details changed after this text was written. Nothing was sent.",
  );
}

export function refuseExcluded({ selected: [only] }: SortedSelection): void {
  if (!only) throw notFound('guest');
  if (only.exclusion) throw new Refusal('conflict', only.exclusion, WHY_NO_MAIL[only.exclusion]);
}

/** What was approved as a rehearsal must not reach guests, nor the reverse pass for sent. */
export function refuseSwitched(rehearsal: boolean, expected: boolean | undefined): void {
  if (expected === undefined || expected === rehearsal) return;
  const what = rehearsal ? 'went back to rehearsing' : 'went live';
  throw new Refusal('conflict', 'switched_meanwhile', `Dawat ${what} meanwhile. Nothing was sent.`);
}
