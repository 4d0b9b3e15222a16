import { randomUUID } from 'node:crypto';
import { Invalid } from '@dawat/domain';
import type { Logger } from 'pino';
import type { MailInUse } from '../account/mail-in-use.ts';
import { type MailSettings, readMailbox, type TransportSettings } from '../settings.ts';
import type { PlainMail, Probe, SendResult, Transport } from './transport.ts';

/** The real transport, if one is set. Each is loaded only where it is used. */
export async function openTransport(
  mail: MailSettings,
  log: Pick<Logger, 'warn'>,
): Promise<Transport<PlainMail> | null> {
  const { transport } = mail;
  if (!transport) return null;
  const from = readMailbox(mail.from ?? '');
  if (from instanceof Invalid) throw new Error(`The sender: ${from.message}`);
  return transport.kind === 'smtp'
    ? (await import('./smtp.ts')).smtpTransport(transport.url, from)
    : (await import('./ses.ts')).sesTransport(transport, from, log);
}

/** One plain mail to a teammate, past the queue and its pause. It is stored nowhere. */
export async function sendAtOnce(
  mail: MailInUse,
  { to, subject, text }: { to: string; subject: string; text: string },
  log: Pick<Logger, 'warn'>,
): Promise<SendResult> {
  const transport = await openTransport(mail, log);
  if (!transport) return { kind: 'retry', reason: 'no_transport' };
  try {
    const envelope = { jobId: randomUUID(), coupleName: 'Dawat', to: { name: '', address: to } };
    const ready = await transport.prepare({ ...envelope, subject, text });
    return ready.kind === 'ready' ? await ready.send() : ready;
  } finally {
    transport.close?.();
  }
}

/** Signs in to the mail service, and sends nothing. */
export async function probeTransport(
  transport: TransportSettings,
  timeoutMs: number,
): Promise<Probe> {
  return transport.kind === 'smtp'
    ? (await import('./smtp.ts')).probeSmtp(transport.url, timeoutMs)
    : (await import('./ses.ts')).probeSes(transport, timeoutMs);
}
