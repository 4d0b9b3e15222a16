import MailComposer from 'nodemailer/lib/mail-composer';
import type { Mailbox } from '../settings.ts';
import type { PlainMail } from './transport.ts';

const CALENDAR_TYPE = 'text/calendar; charset=utf-8; method=PUBLISH';

/** The bytes of a mail, the same for SMTP and SES. */
export function toMime(from: Mailbox, mail: PlainMail): Promise<Buffer> {
  return new MailComposer({
    from: { name: from.name || mail.coupleName, address: from.address },
    to: mail.to,
    replyTo: mail.replyTo ?? undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    attachments: mail.calendar && [{ ...mail.calendar, contentType: CALENDAR_TYPE }],
    // The same on every attempt, so that a mailbox can drop a second copy.
    messageId: `<${mail.jobId}@${from.address.split('@')[1]}>`,
    headers: mail.unsubscribeUrl
      ? {
          'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : {},
    newline: 'windows',
  })
    .compile()
    .build();
}
