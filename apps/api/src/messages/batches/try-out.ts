import { randomUUID } from 'node:crypto';
import {
  type Actor,
  checkMessage,
  DICTIONARY,
  fillMessage,
  invalidFields,
  type Locale,
  links,
  type Message,
  type Themed,
  valuesOrRefuse,
} from '@dawat/domain';
import { enqueue, finishMail, isRehearsal, PRIORITY } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { withLinks } from '../../guests/links.ts';
import { findGuests, type StoredGuest } from '../../guests/queries.ts';
import { type EventRow, requireEvent } from '../../wedding/events/queries.ts';
import { refuseUnsendable } from './guards.ts';
import { findOwnAddress } from './queries.ts';
import type { Draft, Preview, TestMail } from './schemas.ts';

export async function previewMail(
  context: Context,
  actor: Actor,
  eventId: string,
  draft: Draft,
): Promise<Preview> {
  const event = await requireEvent(context.db, actor, 'mail.send', eventId);
  const { guest, message } = await readDraft(context, event, draft);
  const [linked] = await withLinks(context.db, actor, [guest]);
  return previewFor(
    context.publicUrl,
    event,
    {
      name: guest.name,
      token: linked?.link.page_token ?? guest.token,
      locale: guest.preferred_locale,
    },
    message,
  );
}

/** Mails the admin a guest's wording. The link is the public page, so no click counts as the guest's. */
export function sendTestMail(
  context: Context,
  actor: Actor,
  eventId: string,
  draft: Draft,
): Promise<TestMail> {
  return inTransaction(context, { events: [eventId], eventMode: 'keep' }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'mail.send', eventId);
    refuseUnsendable(event, draft.kind ?? 'invitation');
    const { guest, message } = await readDraft(tx, event, draft);
    const rehearsal = isRehearsal(tx.mail, event);
    const job = {
      idempotencyKey: `${actor.id}:test-${randomUUID()}:email`,
      locale: guest.preferred_locale,
      // Not the guest's name: this job is not theirs, so deleting them would not erase it.
      ...fillMessage(message, {
        name: DICTIONARY[guest.preferred_locale].message.testName,
        link: links.event(tx.publicUrl, event.slug),
      }),
    };
    const [message_id = ''] = await enqueue(
      tx.db,
      {
        eventId,
        kind: 'test',
        adminUserId: actor.id,
        priority: PRIORITY.awaited,
        rehearsal,
        overrideQuietHours: true,
      },
      [job],
      tx.clock.now(),
    );
    await recordAudit(tx, actor, { action: 'test_mail.queued', eventId, details: { rehearsal } });
    return { message_id, to: await findOwnAddress(tx.db, actor), rehearsal };
  });
}

async function readDraft(
  { db }: Context,
  event: EventRow,
  draft: Draft,
): Promise<{ guest: StoredGuest; message: Message }> {
  const message = valuesOrRefuse(checkMessage(draft.message, 'message'));
  const [guest] = await findGuests(db, [draft.guest_id]);
  if (guest?.event_id !== event.id) {
    throw invalidFields([
      { field: 'guest_id', message: "This guest is not on this event's list." },
    ]);
  }
  return { guest, message };
}

/** The mail as this reader would get it. An unsubscribe token is made only when one is sent. */
export function previewFor(
  publicUrl: string,
  event: Themed,
  { name, token, locale }: { name: string; token: string; locale: Locale },
  message: Message,
): Preview {
  const link = links.invitation(publicUrl, token);
  const mail = finishMail({
    event,
    locale,
    ...fillMessage(message, { name, link }),
    invitationUrl: link,
    unsubscribeUrl: links.unsubscribe(publicUrl, 'preview'),
  });
  return { to_name: name, ...mail };
}
