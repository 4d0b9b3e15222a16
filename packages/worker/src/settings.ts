import { cleanLine, Invalid, isLoopback, readEmail } from '@dawat/domain';
import type { SecretKey } from './account/secrets.ts';

export type TransportSettings = { kind: 'smtp'; url: string } | SesSettings;

export interface SesSettings {
  kind: 'ses';
  region: string;
  /** Always given, since without them the SDK asks the instance metadata address. */
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  endpoint?: string;
  configurationSet?: string;
}

/** What the environment says of mail. `readMail` gives what is in use. */
export interface MailSettings {
  transport: TransportSettings | null;
  /** Nothing leaves, whatever the account and the owner's switch. */
  isDryRun?: boolean;
  /** The sender, as `name@example.com` or `Name <name@example.com>`. */
  from: string | null;
  /** Over all processes together. */
  ratePerSecond?: number;
  /** Mails in any 24 hours, over all processes. */
  dailyCap?: number;
  /** Mails on the wire at once in one process, and so the most that its crash can double. */
  concurrency: number;
  /** The SNS topic of SES's events. Kept in a dry run, since mail sent earlier may still bounce. */
  sesTopicArn?: string;
  secretKey: SecretKey;
}

export const DEFAULT_MAIL_SETTINGS = { transport: null, from: null, concurrency: 4 };

export function isOnThisMachine(transport: TransportSettings): boolean {
  const address = transport.kind === 'smtp' ? transport.url : transport.endpoint;
  return address !== undefined && isLoopback(address);
}

export function readRegion(typed: string): string | Invalid {
  const name = typed.trim();
  return /^[a-z]+(-[a-z]+)+-\d+$/.test(name)
    ? name
    : new Invalid('Use a region such as ap-south-1.');
}

export function readSender(typed: string): string | Invalid {
  const mailbox = readMailbox(typed);
  return mailbox instanceof Invalid ? mailbox : cleanLine(typed);
}

export interface Mailbox {
  name: string;
  address: string;
}

/** One sender. All before the address is the name, so a comma in it needs no quotes. */
export function readMailbox(typed: string): Mailbox | Invalid {
  const line = cleanLine(typed);
  const [, name = '', inBrackets = line] = /^([^<>]*)<([^<>]*)>$/.exec(line) ?? [];
  const address = readEmail(inBrackets);
  return address instanceof Invalid
    ? new Invalid('Use name@example.com, or Name <name@example.com>.')
    : { name: name.trim().replace(/^"(.*)"$/, '$1'), address };
}
