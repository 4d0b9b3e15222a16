import { Invalid, isLoopback } from '@dawat/domain';
import {
  DEFAULT_MAIL_SETTINGS,
  isOnThisMachine,
  type MailSettings,
  readRegion,
  readSender,
  type SesSettings,
  type TransportSettings,
} from '@dawat/worker';
import { type Environment, flag, text, url, wholeNumber } from './environment.ts';
import { secretKeyOf } from './secret-key.ts';

/** For a mail catcher on this machine, which takes any sender. */
const LOOPBACK_SENDER = 'invitations@dawat.localhost';

export function readMailSettings(
  env: Environment,
  publicUrl: string,
  dataDir: string,
): MailSettings {
  const settings = {
    transport: readTransport(env),
    isDryRun: env.read('DRY_RUN', flag),
    sesTopicArn: env.read('SES_TOPIC_ARN', topicArn),
    from: env.read('MAIL_FROM', readSender) ?? null,
    ratePerSecond: env.read('SEND_RATE', wholeNumber(1, 1_000_000)),
    dailyCap: env.read('SEND_DAILY_CAP', wholeNumber(1, 1_000_000_000)),
    concurrency:
      env.read('SEND_CONCURRENCY', wholeNumber(1, 200)) ?? DEFAULT_MAIL_SETTINGS.concurrency,
    secretKey: secretKeyOf(env.read('SECRET_KEY', text), dataDir),
  };
  if (!settings.transport || settings.isDryRun) return settings;
  if (isOnThisMachine(settings.transport)) {
    return { ...settings, from: settings.from ?? LOOPBACK_SENDER };
  }

  if (!settings.from) env.reject('MAIL_FROM', 'Give the address that real mail is sent from.');
  if (isLoopback(publicUrl)) {
    env.reject(
      'PUBLIC_URL',
      'Give the address at which guests reach this site: links to this machine would be dead in their mail. To rehearse, set DRY_RUN=true.',
    );
  }
  return settings;
}

function readTransport(env: Environment): TransportSettings | null {
  if (env.has('SMTP_URL') && env.has('SES_REGION')) {
    env.reject('SMTP_URL', 'Set SMTP_URL or SES_REGION, not both.');
    return null;
  }
  if (env.has('SES_REGION')) return readSes(env);
  if (!env.has('SMTP_URL') && (env.has('SES_ENDPOINT') || env.has('SES_CONFIGURATION_SET'))) {
    env.reject('SES_REGION', 'The other SES settings need a region, such as ap-south-1.');
  }
  const smtpUrl = env.read('SMTP_URL', smtpServer);
  return smtpUrl ? { kind: 'smtp', url: smtpUrl } : null;
}

function readSes(env: Environment): SesSettings {
  const required = (name: string): string => {
    if (!env.has(name)) env.reject(name, 'Amazon SES needs this.');
    return env.read(name, text) ?? '';
  };
  return {
    kind: 'ses',
    region: env.read('SES_REGION', readRegion) ?? '',
    credentials: {
      accessKeyId: required('AWS_ACCESS_KEY_ID'),
      secretAccessKey: required('AWS_SECRET_ACCESS_KEY'),
      sessionToken: env.read('AWS_SESSION_TOKEN', text),
    },
    endpoint: env.read('SES_ENDPOINT', url('https', 'http')),
    configurationSet: env.read('SES_CONFIGURATION_SET', text),
  };
}

function smtpServer(typed: string): string | Invalid {
  const address = url('smtp', 'smtps')(typed);
  if (!(address instanceof Invalid)) {
    const { hostname, pathname, hash } = new URL(address);
    if (hostname && pathname.length <= 1 && !hash) return address;
  }
  return new Invalid(
    'Use smtp://user:password@host:587 or smtps://user:password@host:465, with any / ? # or % in the password percent-encoded.',
  );
}

function topicArn(typed: string): string | Invalid {
  const arn = typed.trim();
  return /^arn:aws(-us-gov)?:sns:[a-z]+(-[a-z]+)+-\d+:\d{12}:[\w-]+$/.test(arn)
    ? arn
    : new Invalid('Use a topic such as arn:aws:sns:ap-south-1:123456789012:dawat.');
}
