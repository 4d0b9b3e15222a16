import { Invalid } from '@dawat/domain';
import { type Fate, type Feedback, readMailbox } from '@dawat/worker';
import { type Static, Type } from 'typebox';
import { Value } from 'typebox/value';
import { Id, Optionals, Text } from '../../core/schemas.ts';

const SesEvent = Type.Object({
  mail: Type.Object({
    messageId: Text,
    ...Optionals({
      destination: Type.Array(Text),
      tags: Type.Object(Optionals({ job_id: Type.Array(Id) })),
    }),
  }),
  ...Optionals({
    // Configuration sets send the first, identity notifications the second.
    eventType: Text,
    notificationType: Text,
    bounce: Type.Object(
      Optionals({
        bounceType: Text,
        bounceSubType: Text,
        bouncedRecipients: Type.Array(Type.Object(Optionals({ action: Type.Unknown() }))),
      }),
    ),
    complaint: Type.Object(
      Optionals({ complaintFeedbackType: Type.Unknown(), complaintSubType: Type.Unknown() }),
    ),
  }),
});
type SesEvent = Static<typeof SesEvent>;

/** `null` for whatever else the topic carries, such as the plain text with which SES tests it. */
export function readSesEvent(text: string): Feedback | null {
  const event = parseJson(text);
  if (!Value.Check(SesEvent, event)) return null;
  const type = event.eventType ?? event.notificationType;
  const fate = fateOf(type, event);
  if (!fate) return null;
  const mailbox = readMailbox(event.mail.destination?.[0] ?? '');
  return {
    jobId: event.mail.tags?.job_id?.[0] ?? null,
    providerMessageId: event.mail.messageId,
    address: mailbox instanceof Invalid ? null : mailbox.address,
    fate,
    isComplaint:
      type === 'Complaint' &&
      fate === 'delivered' &&
      event.complaint?.complaintFeedbackType !== 'not-spam',
  };
}

function fateOf(type: string | undefined, { bounce = {}, complaint = {} }: SesEvent): Fate | null {
  switch (type) {
    case 'Send':
    case 'DeliveryDelay':
      return 'sent';
    case 'Reject':
      return 'rejected';
    case 'Delivery':
      return 'delivered';
    case 'Complaint':
      // A subtype, such as OnAccountSuppressionList, is SES keeping the mail back: no new complaint.
      return complaint.complaintSubType ? 'withheld' : 'delivered';
    case 'Bounce': {
      if (bounce.bounceType === 'Permanent') return 'hard_bounce';
      // An out-of-office reply is a transient bounce too, but names no cause and no failure.
      const hasCause = !['General', 'Undetermined', undefined].includes(bounce.bounceSubType);
      const hasFailed = bounce.bouncedRecipients?.some(({ action }) => action === 'failed');
      return hasCause || hasFailed ? 'soft_bounce' : 'sent';
    }
    default:
      return null;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
