import { Readable } from 'node:stream';
import { newToken } from '@dawat/db';
import { createDatabase, testClock } from '@dawat/testing';
import { DEFAULT_MAIL_SETTINGS } from '@dawat/worker';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { buildApp } from '../app.ts';
import { startSession } from '../team/sign-in/sessions.ts';

export const PUBLIC_URL = 'http://dawat.test';

/** Fails as `fetch` does for a name that does not exist, with nothing looked up. */
async function findNoName() {
  const cause = Object.assign(new Error('getaddrinfo'), { code: 'ENOTFOUND' });
  throw new TypeError('fetch failed', { cause });
}

export const keyOf = (text) => ({ find: () => text, findOrMake: () => text });

/** The app on a database of its own, with `owner` signed in and `anyone` not. */
export async function startApp({
  mail = {},
  publicUrl = PUBLIC_URL,
  withOwner = true,
  fetchFromSns,
  fetchSite = findNoName,
  trustProxy,
  proxyHeader,
  backups = { open: async () => Readable.from([Buffer.from('a backup')]) },
  setupCode,
  log = pino({ level: 'error' }),
} = {}) {
  const { db, url } = await createDatabase();
  const clock = testClock();
  const context = {
    db,
    clock,
    publicUrl,
    setupCode,
    command: 'node dist/dawat.js',
    mail: { ...DEFAULT_MAIL_SETTINGS, secretKey: keyOf('a key'), ...mail },
  };
  const app = await buildApp(context, {
    log,
    fetchFromSns,
    fetchSite,
    trustProxy,
    proxyHeader,
    backups,
  });
  onTestFinished(() => app.close());

  async function signInAs(role, events = []) {
    const user = await db
      .insertInto('admin_user')
      .values({ role, email: `${role}-${newToken().toLowerCase()}@example.com`, password_hash: '' })
      .returningAll()
      .executeTakeFirstOrThrow();
    for (const event of events) {
      const grant = { admin_user_id: user.id, event_id: event.id };
      await db.insertInto('role_grant').values(grant).execute();
    }
    const cookie = `dawat_session=${await startSession(context, user.id)}`;
    return { ...caller(app, { cookie }), user };
  }

  const owner = withOwner ? await signInAs('owner') : undefined;
  return { app, context, db, databaseUrl: url, clock, owner, anyone: caller(app), signInAs };
}

/** Each method gives `{ status, body, headers }`. The second argument of `get` is the query. */
export function caller(app, ownHeaders = {}) {
  async function request({ headers, ...options }) {
    const response = await app.inject({ ...options, headers: { ...ownHeaders, ...headers } });
    const isJson = response.headers['content-type']?.includes('json') && response.body !== '';
    return {
      status: response.statusCode,
      body: isJson ? response.json() : response.body,
      bytes: response.rawPayload,
      headers: response.headers,
    };
  }
  const sending = (method) => (url, payload, headers) => request({ method, url, payload, headers });
  return {
    request,
    get: (url, query, headers) => request({ method: 'GET', url, query, headers }),
    post: sending('POST'),
    put: sending('PUT'),
    patch: sending('PATCH'),
    delete: sending('DELETE'),
  };
}

/** A caller that keeps its cookies. */
export function browser(app) {
  const cookies = new Map();
  async function inject(options) {
    const response = await app.inject({ ...options, cookies: Object.fromEntries(cookies) });
    for (const { name, value } of response.cookies)
      value ? cookies.set(name, value) : cookies.delete(name);
    return response;
  }
  return { ...caller({ inject }), cookies };
}

/** The fields that a 422 names. */
export function refusedFields({ status, body }) {
  if (status !== 422) throw new Error(`Expected 422, got ${status}: ${JSON.stringify(body)}`);
  return body.errors.map(({ field }) => field);
}
