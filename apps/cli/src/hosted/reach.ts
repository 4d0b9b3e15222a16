import { newClient } from '@dawat/db';
import { CommandError } from '../error.ts';
import { spellOutTls } from './tls.ts';

const TIMEOUT_MS = 10_000;
const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/;

type Client = ReturnType<typeof newClient>;

/** Connects to `DATABASE_URL` as psql would, and gives the address that worked. */
export async function reachHosted(databaseUrl: string): Promise<string> {
  const reasons = new Set<string>();
  for (const url of spellOutTls(databaseUrl, process.env)) {
    try {
      await assertOwnSessions(url);
      return url;
    } catch (error) {
      if (error instanceof CommandError) throw error;
      reasons.add(explain(error as NodeJS.ErrnoException));
    }
  }
  throw new CommandError(`DATABASE_URL: could not connect (${[...reasons].join('; ')}).`);
}

/** Locks, LISTEN and prepared statements all go wrong, unseen, on a session that others share. */
async function assertOwnSessions(url: string): Promise<void> {
  const clients = [newClient(url, TIMEOUT_MS), newClient(url, TIMEOUT_MS)] as const;
  const [one, other] = clients;
  try {
    for (const client of clients) await client.connect();
    const before = await sessionOf(one);
    if ((await sessionOf(other)) === before || (await sessionOf(one)) !== before) {
      throw new CommandError(
        'DATABASE_URL: this is a pooler in transaction mode. Use its session mode, or the direct address of the database.',
      );
    }
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
}

async function sessionOf(client: Client): Promise<unknown> {
  const query = { text: 'select pg_backend_pid() as pid', query_timeout: TIMEOUT_MS };
  return (await client.query(query)).rows[0].pid;
}

function explain({ message, code = '' }: NodeJS.ErrnoException): string {
  if (message === 'Query read timeout') return 'it let Dawat in, but has no session free';
  return UNKNOWN_AUTHORITY.test(code)
    ? `${message}: set sslrootcert to the file of your provider's certificate`
    : message || code;
}
