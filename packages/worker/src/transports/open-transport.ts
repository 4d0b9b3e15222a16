import { Invalid } from '@dawat/domain';
import type { Logger } from 'pino';
import { type MailSettings, readMailbox, type TransportSettings } from '../settings.ts';
import type { Probe, Transport } from './transport.ts';

/** The real transport, if one is set. Each is loaded only where it is used. */
export async function openTransport(mail: MailSettings, log: Logger): Promise<Transport | null> {
  const { transport } = mail;
  if (!transport) return null;
  const from = readMailbox(mail.from ?? '');
  if (from instanceof Invalid) throw new Error(`MAIL_FROM: ${from.message}`);
  return transport.kind === 'smtp'
    ? (await import('./smtp.ts')).smtpTransport(transport.url, from)
    : (await import('./ses.ts')).sesTransport(transport, from, log);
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
