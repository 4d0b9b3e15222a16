import {
  type Actor,
  fillMessage,
  invalidFields,
  links,
  type Message,
  type Messages,
  PANES,
  type Pane,
  type Refusal,
  type Template,
  withEvents,
} from '@dawat/domain';
import { type JobToEnqueue, linksToSend } from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { guestInReach } from '../../core/reach.ts';
import { inPane, type Recipient } from './recipients.ts';
import type { Scope } from './scope.ts';

export async function writeJobs(
  { db, publicUrl }: Context,
  actor: Actor,
  { id, kind, scope, messages }: { id: string; kind: Template; scope: Scope; messages: Messages },
  recipients: Recipient[],
): Promise<JobToEnqueue[]> {
  const guestIds = recipients.map(({ guests }) => guests.map((guest) => guest.id));
  const made = await linksToSend(db, guestIds, guestInReach(actor));
  // Many households share a pane and a set of events, and dates are slow to word.
  const wordings = new Map<string, Message>();

  return recipients.flatMap((recipient, at) => {
    const { name, locale, type, guests } = recipient;
    const approved = messages[locale]?.[type];
    if (!approved) throw missingPanes(recipients, messages);
    const token = made[at]?.token;
    if (!token) return [];
    const key = [
      locale,
      type,
      ...guests.flatMap((guest) => [guest.event_id, guest.thinks_it_off]),
    ].join();
    const wording = wordings.get(key) ?? wordFor(scope, recipient, approved, kind);
    wordings.set(key, wording);

    const [first] = guests;
    const reader = scope.ownEvent ? first.invitation_id : first.household_id;
    return {
      idempotencyKey: `${reader}:batch-${id}:email`,
      eventId: first.event_id,
      guestIds: guestIds[at] ?? [],
      token,
      locale,
      ...fillMessage(wording, { name, link: links.invitation(publicUrl, token) }),
    };
  });
}

/** The approved wording, with the household's own events if the batch is to households. */
export function wordFor(
  scope: Scope,
  recipient: Recipient,
  approved: Message,
  kind: Template,
): Message {
  if (scope.ownEvent) return approved;
  const sources = { wedding: scope.wedding, events: eventsOf(scope, recipient) };
  return withEvents(approved, sources, recipient.locale, kind);
}

export function eventsOf({ events }: Scope, { guests }: Recipient): Scope['events'][number][] {
  return events.flatMap((event) => {
    const guest = guests.find(({ event_id }) => event_id === event.id);
    return guest ? [{ ...event, is_back_on: guest.thinks_it_off === true }] : [];
  });
}

function missingPanes(recipients: Recipient[], messages: Messages): Refusal {
  const errors = panesOf(recipients)
    .filter(({ locale, type }) => !messages[locale]?.[type])
    .map(({ locale, type }) => ({
      field: `messages.${locale}.${type}`,
      message: 'This is required: some of the recipients have this language and invitation type.',
    }));
  return invalidFields(errors, 'missing_pane');
}

function panesOf(recipients: Recipient[]): Pane[] {
  return PANES.filter((pane) => recipients.some(inPane(pane)));
}
