import dns from 'node:dns';
import tls from 'node:tls';
import { connectForQueue } from '@dawat/db';
import { createCertificate, startSmtpServer } from '@dawat/testing';
import { startSender } from '@dawat/worker';
import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';

export const ACCOUNT = '/api/admin/mail-account';

let certificate;

/**
 * A server that wants STARTTLS and this password, and the `account` for it. Its certificate is
 * trusted, and no name is looked up: `mail.example.test` is this machine, and no other exists.
 */
export async function startProvider(password = 'hunter2', options = {}) {
  certificate ??= createCertificate();
  if (!vi.isMockFunction(tls.connect)) standInForTheWorld();
  const auth = (given) => given.password !== password && '535 5.7.8 Not accepted';
  const smtp = await startSmtpServer({ auth }, { certificate, isStrict: true, ...options });
  const { hostname: host, port } = new URL(smtp.url);
  const account = { provider: 'smtp', host, port: Number(port), user: 'us@example.com', password };
  return { ...smtp, account };
}

function standInForTheWorld() {
  const { connect } = tls;
  const none = Object.assign(new Error('No such name'), { code: 'ENOTFOUND' });
  const spies = [
    vi
      .spyOn(tls, 'connect')
      .mockImplementation((options, done) => connect({ ...options, ca: certificate.cert }, done)),
    vi.spyOn(dns.Resolver.prototype, 'resolve4').mockImplementation((_name, done) => done(none)),
    vi.spyOn(dns.Resolver.prototype, 'resolve6').mockImplementation((_name, done) => done(none)),
    vi.spyOn(dns, 'lookup').mockImplementation((name, options, done = options) => {
      if (!['mail.example.test', '127.0.0.1'].includes(name)) return done(none);
      if (options.all) done(null, [{ address: '127.0.0.1', family: 4 }]);
      else done(null, '127.0.0.1', 4);
    }),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

/** A sender beside the app, on connections of its own as in another process. */
export function startSenderOf({ context, databaseUrl }, changes = {}) {
  const db = connectForQueue(databaseUrl);
  const log = pino({ level: 'silent' });
  const sender = startSender({ ...context, db, databaseUrl, log, ...changes });
  onTestFinished(() => sender.stop().then(() => db.destroy()));
  return sender;
}
