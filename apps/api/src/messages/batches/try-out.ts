import { randomUUID } from 'node:crypto';
import {
  type Actor,
  type Couple,
  checkMessage,
  DICTIONARY,
  fillMessage,
  invalidFields,
  type Locale,
  links,
  type Message,
  mainEvent,
  valuesOrRefuse,
} from '@dawat/domain';
import { enqueue, finishMail, linksToSend, PRIORITY, readMail } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { guestInReach } from '../../core/reach.ts';
import type { EventRow } from '../../wedding/events/queries.ts';
import { refuseUnsendable } from './guards.ts';
import { findOwnAddress } from './queries.ts';
import { listRecipients, type Recipient } from './recipients.ts';
import type { Draft, HouseholdDraft, Preview, TestMail } from './schemas.ts';
import { eventIdsOf, requireScope, type Scope } from './scope.ts';
import { eventsOf, wordFor } from './write-jobs.ts';

type Trial = (Draft & { event_id: string }) | HouseholdDraft;

export async function previewMail(context: Context, actor: Actor, trial: Trial): Promise<Preview> {
  const { scope, reader, message } = await readTrial(context, actor, trial);
  const guestIds = reader.guests.map(({ id }) => id);
  const [link] = await linksToSend(context.db, [guestIds], guestInReach(actor));
  return previewFor(
    context.publicUrl,
    { wedding: scope.wedding, events: eventsOf(scope, reader), isForWedding: !scope.ownEvent },
    { ...reader, token: link?.token ?? 'preview' },
    message,
  );
}

/** Mails the admin a guest's wording. The link is the public page, so no click counts as the guest's. */
export function sendTestMail(context: Context, actor: Actor, trial: Trial): Promise<TestMail> {
  return inTransaction(context, { events: eventIdsOf(trial), eventMode: 'keep' }, async (tx) => {
    const { scope, event, reader, message } = await readTrial(tx, actor, trial);
    for (const chosen of scope.events) refuseUnsendable(chosen, trial.kind ?? 'invitation');
    // It reaches no guest, so it really goes as soon as there is an account.
    const rehearsal = event.is_sample || (scope.mode !== 'live' && !(await readMail(tx)).transport);
    const job = {
      idempotencyKey: `${actor.id}:test-${randomUUID()}:email`,
      eventId: event.id,
      guestIds: [],
      locale: reader.locale,
      // Not the guest's name: this job is not theirs, so deleting them would not erase it.
      ...fillMessage(message, {
        name: DICTIONARY[reader.locale].message.testName,
        link: links.event(tx.publicUrl, event.slug),
      }),
    };
    const [message_id = ''] = await enqueue(
      tx.db,
      {
        kind: 'test',
        adminUserId: actor.id,
        priority: PRIORITY.awaited,
        rehearsal,
        overrideQuietHours: true,
      },
      [job],
      tx.clock.now(),
    );
    await recordAudit(tx, actor, {
      action: 'test_mail.queued',
      eventId: event.id,
      details: { rehearsal },
    });
    return { message_id, to: await findOwnAddress(tx.db, actor), rehearsal };
  });
}

/** The reader's wording as a batch would store it, but for the placeholders, and their main event. */
async function readTrial(
  context: Context,
  actor: Actor,
  trial: Trial,
): Promise<{ scope: Scope; event: EventRow; reader: Recipient; message: Message }> {
  const scope = await requireScope(context, actor, trial);
  const { kind = 'invitation' } = trial;
  const approved = valuesOrRefuse(checkMessage(trial.message, 'message'));
  const [field, id] =
    'guest_id' in trial ? ['guest_id', trial.guest_id] : ['household_id', trial.household_id];
  const which = sql<boolean>`${sql.ref(field === 'guest_id' ? 'guest.id' : field)} = ${id}
    and event_id = any(${eventIdsOf(trial)}::uuid[])`;
  const [reader] = await listRecipients(context.db, scope, which, kind);
  const event = reader && mainEvent(eventsOf(scope, reader));
  if (!reader || !event)
    throw invalidFields([{ field, message: "They are not on this event's list." }]);
  return { scope, event, reader, message: wordFor(scope, reader, approved, kind) };
}

/** The mail as this reader would get it. An unsubscribe token is made only when one is sent. */
export function previewFor(
  publicUrl: string,
  { wedding, events, isForWedding }: { wedding: Couple; events: EventRow[]; isForWedding: boolean },
  { name, token, locale }: { name: string; token: string; locale: Locale },
  message: Message,
): Preview {
  const link = links.invitation(publicUrl, token);
  const mail = finishMail({
    publicUrl,
    wedding,
    events: events.map((event) => ({ ...event, is_called_off: event.called_off_at !== null })),
    locale,
    guestName: name,
    ...fillMessage(message, { name, link }),
    invitationUrl: link,
    unsubscribe: {
      url: links.unsubscribe(publicUrl, 'preview'),
      from: isForWedding ? 'wedding' : 'event',
    },
  });
  return { to_name: name, ...mail };
}
