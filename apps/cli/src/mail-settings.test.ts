import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

const REAL = { PUBLIC_URL: 'https://dawat.example', MAIL_FROM: 'Us, Dhaka <us@example.com>' };
const SMTP = { SMTP_URL: 'smtp://user:hunter2@mail.example.com:587' };
const SES = { SES_REGION: 'ap-south-1', AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'hunter2' };

const read = (variables) => readSettings(variables).mail;

test('with nothing set, mail is rehearsed', () => {
  expect(read({})).toMatchObject({ transport: null, from: null, concurrency: 4 });
});

test('each transport is read with its sender and pace', () => {
  expect(read({ ...REAL, ...SMTP, SEND_RATE: '50', SEND_CONCURRENCY: '8' })).toMatchObject({
    transport: { kind: 'smtp', url: SMTP.SMTP_URL },
    from: REAL.MAIL_FROM,
    ratePerSecond: 50,
    concurrency: 8,
  });
  expect(read({ ...REAL, ...SES, SES_CONFIGURATION_SET: 'dawat' }).transport).toEqual({
    kind: 'ses',
    region: 'ap-south-1',
    credentials: { accessKeyId: 'id', secretAccessKey: 'hunter2' },
    configurationSet: 'dawat',
  });
});

test('a dry run rehearses in spite of a transport, and needs no public address', () => {
  expect(read({ ...SMTP, DRY_RUN: 'true' }).isDryRun).toBe(true);
});

test.each([
  { SMTP_URL: 'smtp://localhost:1025' },
  { ...SES, SES_ENDPOINT: 'http://127.0.0.1:8005' },
])('a transport on this machine needs neither a sender nor a public address', (variables) => {
  expect(read(variables)).toMatchObject({ transport: {}, from: 'invitations@dawat.localhost' });
});

test.each([
  ['MAIL_FROM', { MAIL_FROM: '' }],
  ['MAIL_FROM', { MAIL_FROM: 'a@example.com, b@example.com' }],
  ['PUBLIC_URL', { PUBLIC_URL: '' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'http://localhost:3000' }],
  ['SMTP_URL', { SMTP_URL: 'mail.example.com' }],
  ['SMTP_URL', { SMTP_URL: 'smtp://user:123/hunter2@mail.example.com' }],
  ['SMTP_URL', SES],
  ['SES_TOPIC_ARN', { SES_TOPIC_ARN: 'dawat' }],
  ['SES_REGION', { ...SES, SMTP_URL: '', SES_REGION: 'Mumbai' }],
  ['SES_REGION', { SMTP_URL: '', SES_CONFIGURATION_SET: 'dawat' }],
  ['AWS_ACCESS_KEY_ID', { ...SES, SMTP_URL: '', AWS_ACCESS_KEY_ID: '' }],
  ['DRY_RUN', { DRY_RUN: 'maybe' }],
  ['SEND_RATE', { SEND_RATE: '0' }],
  ['SEND_CONCURRENCY', { SEND_CONCURRENCY: '1.5' }],
])('%s is named, and no secret repeated, for %j', (name, variables) => {
  expect(() => read({ ...REAL, ...SMTP, ...variables })).toThrow(
    new RegExp(`^${name}: (?!.*hunter2).*$`),
  );
});
