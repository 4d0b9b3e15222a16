import type { JobReason, PauseReason } from '@dawat/domain';
import type { FinishedMail } from '../finish-mail.ts';
import type { Mailbox } from '../settings.ts';

export interface CalendarFile {
  filename: string;
  content: string;
}

/** Mail to a teammate, which has no picture and no unsubscribe link. */
export type PlainMail = Pick<OutgoingMail, 'jobId' | 'coupleName' | 'to' | 'subject' | 'text'> &
  Partial<OutgoingMail>;

export interface OutgoingMail extends FinishedMail {
  jobId: string;
  /** Shown as the sender when its address has no name. */
  coupleName: string;
  to: Mailbox;
  replyTo: string | null;
  unsubscribeUrl: string;
  calendar?: CalendarFile;
}

/** `code` is the provider's number or name for a fault. Its text is dropped: it quotes addresses. */
export type Fault = { code?: string } & (
  | { kind: 'retry'; reason: JobReason }
  | { kind: 'fail'; reason: JobReason }
  /** The account is at fault, so no mail can go. */
  | { kind: 'pause'; reason: PauseReason }
  /** The mail may have left. */
  | { kind: 'unknown' }
);

export type SendResult = { kind: 'sent'; providerMessageId?: string } | Fault;

/** A mail that can leave the instant that it is told to. Call one of the two, once. */
export interface ReadyMail {
  kind: 'ready';
  send(): Promise<SendResult>;
  cancel(): void;
}

export interface Transport<Mail = OutgoingMail> {
  /** Does all that is slow, such as connecting, so that the send itself starts on time. */
  prepare(mail: Mail): Promise<ReadyMail | Fault>;
  /** The mails a second that the provider allows, where it says. */
  allowedRate?(): Promise<number>;
  /** The mails in 24 hours that the provider allows, where it has a limit and says. */
  allowedPerDay?(): Promise<number | undefined>;
  close?(): void;
}

export interface SesAccount {
  isSandboxed: boolean;
  isSendingEnabled: boolean;
  /** Absent where there is no limit. */
  perDay?: number;
  sentInLastDay: number;
}

/** What came of signing in. Only SES describes its account. */
export type Probe = { kind: 'accepted'; account?: SesAccount } | Fault;
