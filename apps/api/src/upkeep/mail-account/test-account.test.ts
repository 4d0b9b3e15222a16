import { MAIL_TEST_OUTCOMES } from '@dawat/domain';
import { createCertificate, startSesEndpoint } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { ACCOUNT, startProvider } from '../../testing/mail-account.ts';

async function startTesting() {
  const { owner } = await startApp();
  async function outcomeOf(account) {
    expect((await owner.put(ACCOUNT, account)).status).toBe(200);
    const { body } = await owner.post(`${ACCOUNT}/test`);
    expect(body.message).toBe(MAIL_TEST_OUTCOMES[body.outcome]);
    return body.outcome;
  }
  return { owner, outcomeOf };
}

test('a test really mails the owner in rehearsal, and is remembered until the account changes', async () => {
  const { owner, outcomeOf } = await startTesting();
  const { account, mails } = await startProvider('p@ss/wörd?#%41');
  expect(await outcomeOf(account)).toBe('sent');
  expect(mails).toMatchObject([{ to: owner.user.email, isSecure: true }]);
  expect(mails[0].header('list-unsubscribe')).toBeUndefined();
  expect((await owner.put(ACCOUNT, account)).body.last_test).toMatchObject({ outcome: 'sent' });
  expect((await owner.put(ACCOUNT, { password: 'other' })).body.last_test).toBeNull();
});

test('pasted spaces do no harm, and neither do spaces that belong', async () => {
  const { outcomeOf } = await startTesting();
  for (const [real, pasted] of [
    ['abcdefghijklmnop', 'abcd efgh ijkl mnop '],
    ['blue fish king moon', 'blue fish king moon'],
    ['correct horse', ' correct horse\n'],
    [' edged ', ' edged '],
  ]) {
    const { account } = await startProvider(real);
    expect(await outcomeOf({ ...account, password: pasted }), pasted).toBe('sent');
  }
});

test('what the server refuses is told apart', async () => {
  const { outcomeOf } = await startTesting();
  const { account, script } = await startProvider();
  expect(await outcomeOf({ ...account, password: 'wrong' })).toBe('wrong_password');
  expect(await outcomeOf({ ...account, user: null, password: null, from: 'a@b.com' })).toBe(
    'wrong_password',
  );
  for (const [step, reply, outcome] of [
    ['auth', '534 5.7.9 Application-specific password required', 'needs_app_password'],
    ['auth', '454 4.7.0 Too many login attempts', 'try_later'],
    ['connect', '421 4.3.2 Busy', 'try_later'],
    ['connect', '554 5.7.1 Your server is listed', 'account_blocked'],
    ['from', '553 5.7.1 Not your address', 'sender_refused'],
    ['to', '553 5.7.1 Sender address rejected: not owned by user', 'sender_refused'],
    ['data', '554 5.2.252 SendAsDenied', 'sender_refused'],
    ['to', '550 5.1.1 No such user', 'recipient_refused'],
    ['data', '550 5.4.5 Daily user sending limit exceeded', 'quota'],
    ['data', '554 5.7.1 Spam', 'message_refused'],
  ]) {
    const usual = script[step];
    script[step] = () => reply;
    expect(await outcomeOf(account), reply).toBe(outcome);
    script[step] = usual;
  }
});

test('a connection that cannot be made or trusted is told apart, and gets no password', async () => {
  const { outcomeOf } = await startTesting();
  const named = { host: 'mail.example.test' };
  const [good, closed, silent, untrusted, plain] = [
    await startProvider(),
    await startProvider(),
    await startProvider(),
    await startProvider('hunter2', { certificate: createCertificate() }),
    await startProvider('hunter2', { certificate: undefined, isStrict: false }),
  ];
  const signIns = [];
  for (const { script } of [good, untrusted, plain])
    script.auth = (auth) => void signIns.push(auth);
  await closed.close();
  silent.script.connect = () => new Promise(() => {});

  expect(await outcomeOf(closed.account)).toBe('blocked_port');
  expect(await outcomeOf(silent.account)).toBe('blocked_port');
  expect(await outcomeOf({ ...good.account, host: 'mial.example.test' })).toBe('unknown_host');
  expect(await outcomeOf(untrusted.account)).toBe('bad_certificate');
  expect(await outcomeOf({ ...good.account, ...named })).toBe('bad_certificate');
  expect(await outcomeOf({ ...plain.account, ...named })).toBe('no_starttls');
  expect(signIns).toEqual([]);
}, 90_000);

test('Amazon SES is tested in its own words', async () => {
  const { outcomeOf } = await startTesting();
  const { transport, script, close } = await startSesEndpoint();
  const { region, endpoint } = transport;
  const account = { provider: 'ses', region, endpoint, user: 'id', password: 'k', from: 'a@b.com' };
  expect(await outcomeOf(account)).toBe('sent');
  for (const [refusal, outcome] of [
    [{ status: 403, type: 'InvalidSignatureException' }, 'wrong_key'],
    [{ type: 'MessageRejected', message: 'Not verified: a@b.com' }, 'sender_refused'],
    [{ type: 'MessageRejected', message: 'Not verified: owner@example.com' }, 'sandbox'],
  ]) {
    script.send = () => refusal;
    expect(await outcomeOf(account)).toBe(outcome);
  }
  await close();
  expect(await outcomeOf(account)).toBe('unreachable');
});
