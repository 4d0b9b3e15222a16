import type { Address, Db } from '@dawat/db';
import type { Clock } from '@dawat/domain';
import type { Logger } from 'pino';
import type { MailSettings } from '../settings.ts';

export interface SenderContext {
  db: Db;
  /** For the connection that listens for new jobs. */
  databaseUrl: Address;
  /** Decides what is due, quiet hours, back-off and pauses. Leases and the rate never read it. */
  clock: Clock;
  log: Logger;
  publicUrl: string;
  mail: MailSettings;
}
