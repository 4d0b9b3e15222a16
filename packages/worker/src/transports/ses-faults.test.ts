import { expect, test } from 'vitest';
import { sesFault } from './ses-faults.ts';

const failure = (syscall, code) => Object.assign(new Error(code), { syscall, code });
const onEveryAddress = (...errors) =>
  Object.assign(new AggregateError(errors), { code: errors[0].code });

test.each([
  failure('connect', 'ENETUNREACH'),
  failure('connect', 'EHOSTUNREACH'),
  failure('connect', 'ETIMEDOUT'),
  failure('getaddrinfo', 'EAI_FAIL'),
  onEveryAddress(failure('connect', 'ETIMEDOUT'), failure('connect', 'ENETUNREACH')),
])('a mail that found no way to SES ($code) is in no doubt, and is tried again', (error) => {
  expect(sesFault(error, 'us@example.com')).toMatchObject({ kind: 'pause', reason: 'outage' });
});

test.each([failure('read', 'ETIMEDOUT'), failure('write', 'EHOSTUNREACH')])(
  'the same fault on an open connection ($code) leaves the mail in doubt',
  (error) => {
    expect(sesFault(error, 'us@example.com').kind).toBe('unknown');
  },
);
