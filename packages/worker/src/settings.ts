import { cleanLine, Invalid, readEmail } from '@dawat/domain';

export type TransportSettings = { kind: 'smtp'; url: string } | SesSettings;

export interface SesSettings {
  kind: 'ses';
  region: string;
  /** Always given, since without them the SDK asks the instance metadata address. */
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  endpoint?: string;
  configurationSet?: string;
}

export interface MailSettings {
  /** Without one, mail is rehearsed. */
  transport: TransportSettings | null;
  /** The sender, as `name@example.com` or `Name <name@example.com>`. */
  from: string | null;
  /** Over all processes together. */
  ratePerSecond: number;
  /** Mails in any 24 hours, over all processes. */
  dailyCap?: number;
  /** Mails on the wire at once in one process, and so the most that its crash can double. */
  concurrency: number;
  /** The SNS topic of SES's events. Kept in a dry run, since mail sent earlier may still bounce. */
  sesTopicArn?: string;
}

export const DEFAULT_MAIL_SETTINGS: MailSettings = {
  transport: null,
  from: null,
  ratePerSecond: 10,
  concurrency: 4,
};

export function isRehearsing(mail: MailSettings): boolean {
  return mail.transport === null;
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
