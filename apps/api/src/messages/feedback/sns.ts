import { type KeyObject, verify, X509Certificate } from 'node:crypto';
import { Refusal } from '@dawat/domain';
import { LRUCache } from 'lru-cache';
import { type Static, Type } from 'typebox';
import { OneOf, Optionals, Text } from '../../core/schemas.ts';

const FETCH_TIMEOUT_MS = 5_000;
const DIGESTS = { 1: 'sha1', 2: 'sha256' } as const;
const SIGNED_FIELDS = [
  'Message',
  'MessageId',
  'Subject',
  'SubscribeURL',
  'Timestamp',
  'Token',
  'TopicArn',
  'Type',
] as const;

export const SnsMessage = Type.Object({
  Type: OneOf(['Notification', 'SubscriptionConfirmation', 'UnsubscribeConfirmation']),
  MessageId: Text,
  TopicArn: Text,
  Message: Text,
  Timestamp: Text,
  Signature: Text,
  SignatureVersion: OneOf(['1', '2']),
  SigningCertURL: Text,
  ...Optionals({ Subject: Type.Union([Text, Type.Null()]), SubscribeURL: Text, Token: Text }),
});
export type SnsMessage = Static<typeof SnsMessage>;

/** Gives the text at an address that has passed the host rule. */
export type FetchFromSns = (url: URL) => Promise<string>;

export const fetchOverHttps: FetchFromSns = async (url) => {
  const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const response = await fetch(url, { redirect: 'error', signal });
  if (!response.ok) throw new Error(`SNS answered ${response.status}.`);
  return response.text();
};

/** The one SNS topic that Dawat listens to. */
export class Topic {
  private readonly keys = new LRUCache<string, KeyObject>({
    max: 16,
    // A fetch that is pushed out of the cache still has a message waiting on it.
    ignoreFetchAbort: true,
    fetchMethod: async (url) =>
      new X509Certificate(await this.fetchFromSns(new URL(url))).publicKey,
  });

  constructor(
    private readonly arn: string,
    private readonly fetchFromSns: FetchFromSns,
  ) {}

  async verify(message: SnsMessage): Promise<void> {
    // AWS signs for anyone's topic, so a good signature alone proves nothing.
    if (message.TopicArn !== this.arn) throw refuse('TopicArn is not SES_TOPIC_ARN.');
    const url = this.ownUrl(message, 'SigningCertURL');
    if (!url.pathname.endsWith('.pem') || url.search || url.hash) {
      throw refuse('SigningCertURL does not name a certificate.');
    }
    const signed = SIGNED_FIELDS.filter((name) => typeof message[name] === 'string')
      .map((name) => `${name}\n${message[name]}\n`)
      .join('');
    const isGenuine = verify(
      DIGESTS[message.SignatureVersion],
      Buffer.from(signed),
      await this.keys.forceFetch(url.href),
      Buffer.from(message.Signature, 'base64'),
    );
    if (!isGenuine) throw refuse('Signature does not match the message.');
  }

  async confirmSubscription(message: SnsMessage): Promise<void> {
    await this.fetchFromSns(this.ownUrl(message, 'SubscribeURL'));
  }

  /** The exact host, since a pattern such as sns.*.amazonaws.com also fits an S3 bucket. */
  private ownUrl(message: SnsMessage, field: 'SigningCertURL' | 'SubscribeURL'): URL {
    const base = `https://sns.${this.arn.split(':')[3]}.amazonaws.com/`;
    const address = message[field];
    if (!address?.startsWith(base)) throw refuse(`${field} is not under ${base}.`);
    return new URL(address);
  }
}

function refuse(why: string): Refusal {
  return new Refusal('forbidden', 'unverified_message', why);
}
