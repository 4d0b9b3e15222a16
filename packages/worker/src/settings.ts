export type TransportSettings =
  | { kind: 'smtp'; url: string }
  | { kind: 'ses'; region: string; endpoint?: string; configurationSet?: string };

export interface MailSettings {
  /** Without one, mail is rehearsed. */
  transport: TransportSettings | null;
  /** The sender, as `name@example.com` or `Name <name@example.com>`. */
  from: string | null;
  /** Over all processes together. */
  ratePerSecond: number;
  /** Mails on the wire at once in one process, and so the most that its crash can double. */
  concurrency: number;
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
