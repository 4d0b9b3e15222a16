import { Readable } from 'node:stream';
import { isLoopback } from '@dawat/domain';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import SMTPConnection, {
  type Options,
  type SMTPConnectionAuth,
  type SMTPError,
} from 'nodemailer/lib/smtp-connection';
import type { Mailbox } from '../settings.ts';
import { toMime } from './mime.ts';
import { smtpFault } from './smtp-faults.ts';
import type { PlainMail, Probe, SendResult, Transport } from './transport.ts';

const CONNECT_TIMEOUT_MS = 15_000;
/** Also ends an idle connection. A lease is renewed for as long as its send lasts. */
const SILENCE_TIMEOUT_MS = 30_000;
const WRONG_PASSWORD = 535;

type SmtpOptions = Options & { auth?: SMTPConnectionAuth };

/** Keeps its own connections: nodemailer's pool hides whether a lost mail's body had left. */
export function smtpTransport(url: string, from: Mailbox): Transport<PlainMail> {
  const signIn = signingIn(smtpOptions(url));
  const idle: SMTPConnection[] = [];

  async function takeConnection(): Promise<SMTPConnection> {
    for (let kept = idle.pop(); kept; kept = idle.pop()) if (!kept.destroyed) return kept;
    return signIn();
  }

  function send(connection: SMTPConnection, to: string, mime: Buffer): Promise<SendResult> {
    const body = Readable.from(mime, { objectMode: false });
    return new Promise((resolve) => {
      connection.send({ from: from.address, to: [to] }, body, (error, info) => {
        if (error) {
          connection.close();
          return resolve(smtpFault(error, body.readableDidRead ? 'body' : 'envelope'));
        }
        idle.push(connection);
        resolve({ kind: 'sent', providerMessageId: info?.serverMessageId });
      });
    });
  }

  return {
    async prepare(mail) {
      const mime = await toMime(from, mail);
      return takeConnection().then(
        (connection) => ({
          kind: 'ready',
          send: () => send(connection, mail.to.address, mime),
          cancel: () => idle.push(connection),
        }),
        (error) => smtpFault(error, 'connecting'),
      );
    },
    close() {
      for (const connection of idle.splice(0)) hangUp(connection);
    },
  };
}

export function probeSmtp(url: string, timeoutMs: number): Promise<Probe> {
  const timeouts = { connectionTimeout: timeoutMs, socketTimeout: timeoutMs };
  return signingIn({ ...smtpOptions(url), ...timeouts })().then(
    (connection) => {
      hangUp(connection);
      return { kind: 'accepted' };
    },
    (error) => smtpFault(error, 'connecting'),
  );
}

function hangUp(connection: SMTPConnection): void {
  connection.quit();
  connection.close();
}

export function smtpOptions(url: string): SmtpOptions {
  const given = parseConnectionUrl(url) as SmtpOptions;
  const isSubmission = Boolean(given.auth) || Number(given.port ?? 587) === 587;
  return {
    requireTLS: isSubmission && !isLoopback(url),
    connectionTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: SILENCE_TIMEOUT_MS,
    ...given,
    // Its log would hold addresses and links.
    logger: false,
  };
}

/** As providers show an app password, in fours. */
const IN_FOURS = /^\s*\w{4}(\s+\w{4}){3}\s*$/;

/** Spaces may be part of a password, or have been pasted with it. The spelling that works is kept. */
function signingIn(options: SmtpOptions): () => Promise<SMTPConnection> {
  const { auth } = options;
  const typed = auth?.pass;
  if (!typed) return () => connect(options);
  const bare = typed.replace(/[\s\p{Cf}]/gu, '');
  let spellings = [...new Set(IN_FOURS.test(typed) ? [bare, typed] : [typed.trim(), typed, bare])];

  async function tryEach([pass = '', ...others]: string[]): Promise<SMTPConnection> {
    try {
      const connection = await connect({ ...options, auth: { ...auth, pass } });
      spellings = [pass];
      return connection;
    } catch (error) {
      const isRefused = (error as SMTPError).responseCode === WRONG_PASSWORD;
      if (!isRefused || others.length === 0) throw error;
      return tryEach(others);
    }
  }
  return () => tryEach(spellings);
}

function connect(options: SmtpOptions): Promise<SMTPConnection> {
  const connection = new SMTPConnection(options);
  return new Promise((resolve, reject) => {
    const done = (error?: Error | null): void => {
      if (error) {
        reject(error);
        connection.close();
      } else resolve(connection);
    };
    // These stay for the connection's life: unheard, an error while it idles would end the process.
    connection.on('error', reject).on('end', () => setImmediate(reject, new Error('Closed')));
    connection.connect((error) => {
      if (error || !options.auth) done(error);
      else connection.login({ ...options.auth }, done);
    });
  });
}
