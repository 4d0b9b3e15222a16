import { createTransport } from 'nodemailer';
import type { Mailbox } from '../settings.ts';
import type { OutgoingMail } from './transport.ts';

const composer = createTransport({
  streamTransport: true,
  buffer: true,
  newline: 'windows',
  disableFileAccess: true,
  disableUrlAccess: true,
});

const CALENDAR_TYPE = 'text/calendar; charset=utf-8; method=PUBLISH';

/** The bytes of a mail, the same for SMTP and SES. */
export async function toMime(from: Mailbox, mail: OutgoingMail): Promise<Buffer> {
  const { message } = await composer.sendMail({
    from: { name: from.name || mail.coupleName, address: from.address },
    to: mail.to,
    replyTo: mail.replyTo ?? undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    attachments: mail.calendar && [{ ...mail.calendar, contentType: CALENDAR_TYPE }],
    // The same on every attempt, so that a mailbox can drop a second copy.
    messageId: `<${mail.jobId}@${from.address.split('@')[1]}>`,
    list: { unsubscribe: mail.unsubscribeUrl, unsubscribePost: true },
  });
  return message as Buffer;
}
