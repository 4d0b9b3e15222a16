import { DEFAULT_MAIL_SETTINGS, type MailSettings } from '@dawat/worker';
import type { Environment } from './environment.ts';

export function readMailSettings(_env: Environment, _publicUrl: string): MailSettings {
  return DEFAULT_MAIL_SETTINGS;
}
