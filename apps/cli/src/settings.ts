import { existsSync } from 'node:fs';
import { isIP, isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { clusterDirIn } from '@dawat/cluster';
import { type Credentials, Invalid, readEmail, readPassword, readSetupCode } from '@dawat/domain';
import type { MailSettings } from '@dawat/worker';
import { Environment, text, url, wholeNumber } from './environment.ts';
import { readMailSettings } from './mail-settings.ts';
import { DEFAULT_DATA_DIR } from './paths.ts';

export interface Settings {
  host: string;
  port: number;
  /** Where this machine reaches the site, with no proxy between. */
  localUrl: string;
  publicUrl: string;
  trustProxy: string[] | undefined;
  proxyHeader: string | undefined;
  databaseUrl: string | undefined;
  dataDir: string;
  /** A folder on the database's disk, where this machine can see it. */
  databaseDisk: string | undefined;
  owner: Credentials | undefined;
  setupCode: string | undefined;
  mail: MailSettings;
}

/** From the environment, and from `.env` for what the environment leaves unset. */
export function loadSettings(): Settings {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return readSettings(process.env);
}

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  const env = new Environment(variables);
  const host = env.read('HOST', text) ?? '127.0.0.1';
  const port = env.read('PORT', wholeNumber(1, 65_535)) ?? 3000;
  const localUrl = listeningAddress(env, host, port);
  const publicUrl =
    env.read('PUBLIC_URL', origin) ?? env.read('RENDER_EXTERNAL_URL', origin) ?? localUrl;
  const trustProxy = env.read('TRUST_PROXY', addressRanges);
  const databaseUrl = env.read('DATABASE_URL', url('postgres', 'postgresql'));
  const dataDir = resolve(env.read('DATA_DIR', text) ?? DEFAULT_DATA_DIR);
  const settings = {
    host,
    port,
    localUrl,
    publicUrl,
    trustProxy,
    proxyHeader: env.read('PROXY_HEADER', headerName),
    databaseUrl,
    dataDir,
    databaseDisk: databaseUrl ? env.read('DATABASE_DISK', folder) : clusterDirIn(dataDir),
    owner: readOwner(env),
    setupCode: env.read('SETUP_CODE', readSetupCode),
    mail: readMailSettings(env, publicUrl, dataDir),
  };
  env.assertValid();
  return settings;
}

function origin(typed: string): string | Invalid {
  const address = url('http', 'https')(typed);
  if (address instanceof Invalid) return address;
  const { href, origin } = new URL(address);
  return href === `${origin}/`
    ? origin
    : new Invalid('Give the site alone, with no path after it.');
}

function folder(typed: string): string | Invalid {
  const path = resolve(typed.trim());
  return existsSync(path) ? path : new Invalid('Name a folder that exists.');
}

function headerName(typed: string): string | Invalid {
  const name = typed.trim().toLowerCase();
  return /^[a-z\d-]+$/.test(name) ? name : new Invalid('Name a header, such as CF-Connecting-IP.');
}

function addressRanges(typed: string): string[] | Invalid {
  const ranges = typed.split(',').map((range) => range.trim());
  return ranges.every(isAddressRange)
    ? ranges
    : new Invalid('List addresses or ranges, such as 127.0.0.1, 172.16.0.0/12.');
}

function isAddressRange(range: string): boolean {
  const [, address = '', bits = 1] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(bits) <= (version === 4 ? 32 : 128);
}

function listeningAddress(env: Environment, host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  const address = `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (URL.canParse(address)) return address;
  env.reject('HOST', 'Use an address such as 127.0.0.1.');
  return 'http://127.0.0.1';
}

function readOwner(env: Environment): Credentials | undefined {
  const email = env.read('ADMIN_EMAIL', readEmail);
  const password = env.read('ADMIN_PASSWORD', readPassword);
  if (email && password) return { email, password };
  if (env.has('ADMIN_EMAIL') !== env.has('ADMIN_PASSWORD')) {
    const unset = env.has('ADMIN_EMAIL') ? 'ADMIN_PASSWORD' : 'ADMIN_EMAIL';
    env.reject(unset, 'Set ADMIN_EMAIL and ADMIN_PASSWORD together, or neither.');
  }
  return undefined;
}
