import { MAIL_PRESETS } from '@dawat/domain';
import type { MailAccount } from './queries.ts';

export type Provider = NonNullable<MailAccount['provider']>;

export const PROVIDER_NAMES = {
  ...Object.fromEntries(Object.entries(MAIL_PRESETS).map(([key, { name }]) => [key, name])),
  smtp: 'Another mail server (SMTP)',
  ses: 'Amazon SES',
} as Record<Provider, string>;

export function isProvider(text: string | undefined): text is Provider {
  return text !== undefined && Object.hasOwn(PROVIDER_NAMES, text);
}
