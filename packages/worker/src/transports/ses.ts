import {
  GetAccountCommand,
  SESv2Client,
  SendEmailCommand,
  type SendQuota,
} from '@aws-sdk/client-sesv2';
import type { Logger } from 'pino';
import type { Mailbox, SesSettings } from '../settings.ts';
import { toMime } from './mime.ts';
import { sesFault } from './ses-faults.ts';
import type { PlainMail, Probe, SendResult, Transport } from './transport.ts';

const SEND_TIMEOUT_MS = 30_000;
const ACCOUNT_TIMEOUT_MS = 3_000;
const ACCOUNT_FRESH_MS = 10 * 60_000;

interface Limits {
  rate: number;
  perDay?: number;
}

export function sesTransport(
  settings: SesSettings,
  from: Mailbox,
  log: Pick<Logger, 'warn'>,
): Transport<PlainMail> {
  const { configurationSet } = settings;
  const client = openClient(settings);
  let account: Limits = { rate: Number.POSITIVE_INFINITY };
  let staleAt = 0;

  async function limits(): Promise<Limits> {
    if (performance.now() >= staleAt) {
      account = await askLimits();
      staleAt = performance.now() + ACCOUNT_FRESH_MS;
    }
    return account;
  }

  async function askLimits(): Promise<Limits> {
    try {
      const { SendQuota, ProductionAccessEnabled } = await client.send(new GetAccountCommand(), {
        abortSignal: AbortSignal.timeout(ACCOUNT_TIMEOUT_MS),
      });
      if (ProductionAccessEnabled === false) {
        log.warn('Amazon SES is in its sandbox: only verified addresses get mail, 200 a day.');
      }
      return {
        rate: Math.max(1, Math.floor(SendQuota?.MaxSendRate ?? account.rate)),
        perDay: dailyLimit(SendQuota),
      };
    } catch (error) {
      const { code } = sesFault(error as Error, from.address);
      log.warn({ code }, 'Amazon SES did not give its send rate. Is ses:GetAccount allowed?');
      return account;
    }
  }

  function send(command: SendEmailCommand): Promise<SendResult> {
    return client.send(command, { abortSignal: AbortSignal.timeout(SEND_TIMEOUT_MS) }).then(
      ({ MessageId }) => ({ kind: 'sent', providerMessageId: MessageId }),
      (error) => sesFault(error, from.address),
    );
  }

  return {
    async prepare(mail) {
      const command = new SendEmailCommand({
        Destination: { ToAddresses: [mail.to.address] },
        Content: { Raw: { Data: await toMime(from, mail) } },
        ConfigurationSetName: configurationSet,
        // SES overwrites Message-ID, so its events name the job by this tag.
        EmailTags: [{ Name: 'job_id', Value: mail.jobId }],
      });
      return { kind: 'ready', send: () => send(command), cancel: () => {} };
    },
    allowedRate: async () => (await limits()).rate,
    allowedPerDay: async () => (await limits()).perDay,
    close: () => client.destroy(),
  };
}

export async function probeSes(settings: SesSettings, timeoutMs: number): Promise<Probe> {
  const client = openClient(settings);
  try {
    const answer = await client.send(new GetAccountCommand(), {
      abortSignal: AbortSignal.timeout(timeoutMs),
    });
    const account = {
      isSandboxed: answer.ProductionAccessEnabled === false,
      isSendingEnabled: answer.SendingEnabled !== false,
      perDay: dailyLimit(answer.SendQuota),
      sentInLastDay: answer.SendQuota?.SentLast24Hours ?? 0,
    };
    return { kind: 'accepted', account };
  } catch (error) {
    return sesFault(error as Error, '');
  } finally {
    client.destroy();
  }
}

function openClient({ region, endpoint, credentials }: SesSettings): SESv2Client {
  // SendEmail has no idempotency token, so a retry by the SDK would be a double that nobody marks.
  return new SESv2Client({ region, endpoint, credentials, maxAttempts: 1 });
}

/** SES gives -1 for no limit. */
function dailyLimit(quota: SendQuota | undefined): number | undefined {
  const perDay = Math.floor(quota?.Max24HourSend ?? -1);
  return perDay > 0 ? perDay : undefined;
}
