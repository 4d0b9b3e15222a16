import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished, vi } from 'vitest';

/** A mail as its reader sees it. `to` is the bare address, and `parsed` has the rest. */
export async function parseMail(raw) {
  const parsed = await simpleParser(raw, { skipTextToHtml: true, skipImageLinks: true });
  const { subject, text, html } = parsed;
  const header = (name) =>
    parsed.headerLines.find(({ key }) => key === name)?.line.replace(/^[^:]+:\s*/, '');
  return { to: parsed.to.value[0].address, subject, text, html, header, parsed };
}

/** Gives `mails` once it holds at least `count`. */
export function waitForMails(mails, count) {
  return vi.waitUntil(() => mails.length >= count && mails, { timeout: 150_000, interval: 10 });
}

/**
 * A real SMTP server on loopback, closed when the test finishes. `env` points Dawat at it.
 *
 * `script` may have a function for each of `connect`, `auth`, `from`, `to` (given the address) and
 * `data` (given the mail), and may be changed later. Each may wait, then give nothing to accept, a
 * reply such as `451 Try later` to refuse, or `drop` to cut the connection. A mail dropped at
 * `data` is kept, as by a server whose acceptance was lost. With a `certificate` (`key` and
 * `cert`) it offers STARTTLS. With `isStrict` it requires that, and a sign-in.
 */
export async function startSmtpServer(
  script = {},
  { certificate = undefined, isStrict = false } = {},
) {
  const mails = [];
  const stats = { connections: 0 };

  async function step(name, subject, session, done, keep = () => {}) {
    const reply = await script[name]?.(subject);
    if (!reply || reply === 'drop') keep();
    if (!reply) return done(null, name === 'auth' ? { user: subject.username } : undefined);
    if (reply === 'drop') return drop(({ id }) => id === session.id);
    done(Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }));
  }

  function drop(matches = (_connection) => true) {
    for (const connection of [...server.connections].filter(matches)) connection._socket.destroy();
  }

  const server = new SMTPServer({
    authOptional: !isStrict,
    allowInsecureAuth: !isStrict,
    ...(certificate ?? { disabledCommands: ['STARTTLS'] }),
    disableReverseLookup: true,
    onConnect(session, done) {
      stats.connections += 1;
      step('connect', undefined, session, done);
    },
    onAuth: (auth, session, done) => step('auth', auth, session, done),
    onMailFrom(from, session, done) {
      session.startedAt = performance.now();
      step('from', from.address, session, done);
    },
    onRcptTo: (to, session, done) => step('to', to.address, session, done),
    async onData(stream, session, done) {
      // A sender that is killed leaves half a mail, which is not delivered.
      const raw = await buffer(stream).catch(() => null);
      if (!raw) return;
      const times = { startedAt: session.startedAt, arrivedAt: performance.now() };
      const mail = { ...(await parseMail(raw)), ...times, isSecure: session.secure };
      step('data', mail, session, done, () => mails.push(mail));
    },
  });
  // A client that is killed resets its connection.
  server.on('error', () => {});
  server.server.on('connection', (socket) => socket.setNoDelay(true));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function close() {
    drop();
    return new Promise((resolve) => server.server.close(resolve));
  }
  onTestFinished(close);

  const url = `smtp://127.0.0.1:${server.server.address().port}`;
  return {
    url,
    transport: { kind: 'smtp', url },
    env: { SMTP_URL: url, MAIL_FROM: 'Nusrat and Tanvir <wedding@example.com>' },
    script,
    /** Each has `startedAt` (its MAIL FROM) and `arrivedAt`, in milliseconds. */
    mails,
    stats,
    received: (count) => waitForMails(mails, count),
    dropConnections: () => drop(),
    close,
  };
}
