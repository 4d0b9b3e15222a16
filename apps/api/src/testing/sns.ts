import { createSign, randomUUID } from 'node:crypto';
import { createCertificate } from '@dawat/testing';

export const TOPIC_ARN = 'arn:aws:sns:ap-south-1:123456789012:dawat';
export const SNS_URL = 'https://sns.ap-south-1.amazonaws.com';

const { key, cert } = createCertificate();
export const CERTIFICATE = cert;

/** A message as SNS would post it, signed with the test key. */
export function signed(fields) {
  const message = {
    Type: 'Notification',
    MessageId: randomUUID(),
    TopicArn: TOPIC_ARN,
    Timestamp: '2030-01-10T06:00:00.000Z',
    SignatureVersion: '2',
    SigningCertURL: `${SNS_URL}/SimpleNotificationService-test.pem`,
    ...fields,
  };
  const signer = createSign(message.SignatureVersion === '1' ? 'RSA-SHA1' : 'RSA-SHA256');
  for (const name of Object.keys(message).sort()) {
    if (!name.startsWith('Sign')) signer.update(`${name}\n${message[name]}\n`);
  }
  return { ...message, Signature: signer.sign(key, 'base64') };
}
