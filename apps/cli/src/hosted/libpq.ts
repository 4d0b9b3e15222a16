import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import tls from 'node:tls';

/** Runs `work` with the address and the environment in which `pg_dump` connects as Dawat does. */
export async function withLibpq(
  url: string,
  work: (address: string, env: NodeJS.ProcessEnv) => Promise<void>,
): Promise<void> {
  const { address, password } = forLibpq(url);
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
  const query = new URL(url).searchParams;
  if (query.get('sslmode') !== 'verify-full' || query.has('sslrootcert')) return work(address, env);

  // Given no authority, Node trusts its own list, and libpq trusts nobody.
  const dir = await mkdtemp(join(tmpdir(), 'dawat-authorities-'));
  try {
    const PGSSLROOTCERT = join(dir, 'root.crt');
    await writeFile(PGSSLROOTCERT, (await authoritiesOfNode()).join('\n'));
    await work(address, { ...env, PGSSLROOTCERT });
  } finally {
    await rm(dir, { recursive: true });
  }
}

/** Takes out the password, since anyone may read a command line, and node-postgres's own word. */
export function forLibpq(url: string): { address: string; password: string } {
  const address = new URL(url);
  const query = address.searchParams;
  const password = query.get('password') ?? decodeURIComponent(address.password);
  address.password = '';
  query.delete('password');
  query.delete('uselibpqcompat');
  // libpq does not read a plus as a space.
  address.search = address.search.replaceAll('+', '%20');
  return { address: address.href, password };
}

async function authoritiesOfNode(): Promise<string[]> {
  // From Node 22.15. It also knows of --use-system-ca.
  const { getCACertificates } = tls as { getCACertificates?: () => string[] };
  if (getCACertificates) return getCACertificates();
  const extra = await readFile(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8').catch(() => '');
  return [...tls.rootCertificates, extra];
}
