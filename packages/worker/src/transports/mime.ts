import * as base64 from 'nodemailer/lib/base64';
import MailComposer from 'nodemailer/lib/mail-composer';
import type MimeNode from 'nodemailer/lib/mime-node';
import * as quotedPrintable from 'nodemailer/lib/qp';
import type { Mailbox } from '../settings.ts';
import type { OutgoingMail } from './transport.ts';

const CALENDAR_TYPE = 'text/calendar; charset=utf-8; method=PUBLISH';

/** The bytes of a mail, the same for SMTP and SES. */
export function toMime(from: Mailbox, mail: OutgoingMail): Buffer {
  return Buffer.from(joinParts(composeParts(from, mail)));
}

export function composeParts(from: Mailbox, mail: OutgoingMail): MimeNode {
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
    headers: {
      'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribeUrl}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    baseBoundary: mail.jobId.slice(-12),
    newline: 'windows',
  }).compile();
}

/** What `part.build()` gives, without the dozen streams that are most of its time. */
export function joinParts(part: MimeNode): string {
  const head = `${part.buildHeaders()}\r\n\r\n`;
  if (!part.multipart) return head + encodeContent(part);
  const children = part.childNodes.map((child) => `--${part.boundary}\r\n${joinParts(child)}\r\n`);
  return `${head}${children.join('')}--${part.boundary}--\r\n`;
}

function encodeContent(part: MimeNode): string {
  const text = String(part.content).replace(/\r?\n/g, '\r\n');
  const encoding = part.getHeader('Content-Transfer-Encoding');
  if (encoding === '7bit') return text;
  const { encode, wrap } = encoding === 'base64' ? base64 : quotedPrintable;
  return wrap(encode(text), 76);
}
