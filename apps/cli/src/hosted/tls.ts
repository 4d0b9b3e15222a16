import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { CommandError } from '../error.ts';

/** Each `sslmode` as the modes that psql tries in turn, since node-postgres tries only one. */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
  // node-postgres's own word.
  ['no-verify', ['require']],
]);

/** Where psql looks for what the address leaves out: a variable, then a file in `~/.postgresql`. */
const FALLBACKS: [parameter: string, variable: string, file?: string][] = [
  ['sslmode', 'PGSSLMODE'],
  ['channel_binding', 'PGCHANNELBINDING'],
  ['sslrootcert', 'PGSSLROOTCERT', 'root.crt'],
  ['sslcert', 'PGSSLCERT', 'postgresql.crt'],
  ['sslkey', 'PGSSLKEY', 'postgresql.key'],
];

const FILES = ['sslrootcert', 'sslcert', 'sslkey'];
/** node-postgres would pass over these in silence. */
const UNSUPPORTED = ['sslcrl', 'sslcrldir', 'sslpassword'];

const SYSTEM_AUTHORITIES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

/**
 * What psql would try for `url`, in order. Each address leaves nothing to a default, and so means
 * the same to node-postgres and to `pg_dump`.
 */
export function spellOutTls(url: string, variables: NodeJS.ProcessEnv): string[] {
  const address = new URL(url);
  const query = address.searchParams;
  fillIn(query, variables);
  const modes = isUnixSocket(address, variables) ? ['disable'] : modesToTry(query);
  if (query.get('sslrootcert') === 'system') useSystemAuthorities(query, variables);
  return modes.map((mode) => withMode(address, mode));
}

function fillIn(query: URLSearchParams, variables: NodeJS.ProcessEnv): void {
  const ssl = query.get('ssl');
  query.delete('ssl');
  if (ssl && !query.has('sslmode')) {
    query.set('sslmode', ['0', 'false'].includes(ssl) ? 'disable' : 'require');
  }
  for (const [parameter, variable, file] of FALLBACKS) {
    const usual = file && join(variables.HOME ?? homedir(), '.postgresql', file);
    const value = query.get(parameter) || variables[variable] || firstThatExists([usual]);
    if (value) query.set(parameter, value);
  }
}

function modesToTry(query: URLSearchParams): string[] {
  const unsupported = UNSUPPORTED.find((parameter) => query.has(parameter));
  if (unsupported) refuse(`Dawat does not support ${unsupported}.`);

  const authority = query.get('sslrootcert');
  const mode = query.get('sslmode') || (authority === 'system' ? 'verify-full' : 'prefer');
  // Anyone can get a certificate from a public authority, so its name must be checked too.
  if (authority === 'system' && mode !== 'verify-full') {
    refuse('sslrootcert=system needs sslmode=verify-full.');
  }
  if (!authority && mode === 'verify-ca') {
    refuse("sslmode=verify-ca needs sslrootcert, the file of your provider's certificate.");
  }
  return (
    ATTEMPTS.get(mode) ??
    refuse('sslmode must be disable, allow, prefer, require, verify-ca or verify-full.')
  );
}

/** By file, since neither node-postgres nor a `pg_dump` before 16 knows the word. */
function useSystemAuthorities(query: URLSearchParams, variables: NodeJS.ProcessEnv): void {
  const file = firstThatExists([variables.SSL_CERT_FILE, ...SYSTEM_AUTHORITIES]);
  if (file) query.set('sslrootcert', file);
  else query.delete('sslrootcert');
}

function withMode(base: URL, mode: string): string {
  const address = new URL(base);
  const query = address.searchParams;
  query.set('sslmode', mode);
  query.set('uselibpqcompat', 'true');
  for (const parameter of FILES) {
    const file = query.get(parameter);
    if (mode === 'disable') query.delete(parameter);
    else if (file && !existsSync(file)) refuse(`${parameter} names ${file}, which was not found.`);
  }
  return address.href;
}

function isUnixSocket({ hostname, searchParams }: URL, { PGHOST }: NodeJS.ProcessEnv): boolean {
  return /^(\/|%2f)/i.test(searchParams.get('host') || hostname || PGHOST || '');
}

function firstThatExists(files: (string | undefined)[]): string | undefined {
  return files.find((file) => file && existsSync(file));
}

function refuse(why: string): never {
  throw new CommandError(`DATABASE_URL: ${why}`);
}
