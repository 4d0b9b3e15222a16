import type { TransportSettings } from '../settings.ts';
import type { Probe } from './transport.ts';

/** Signs in to the mail service, and sends nothing. */
export async function probeTransport(
  transport: TransportSettings,
  timeoutMs: number,
): Promise<Probe> {
  return transport.kind === 'smtp'
    ? (await import('./smtp.ts')).probeSmtp(transport.url, timeoutMs)
    : (await import('./ses.ts')).probeSes(transport, timeoutMs);
}
