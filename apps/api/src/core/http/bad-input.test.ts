import { newToken } from '@dawat/db';
import { expect, test, vi } from 'vitest';
import { listAdminRequests } from '../../testing/admin-routes.ts';
import {
  exampleOf,
  spoil,
  toJson,
  toText,
  toUrlEncoded,
  toUrlPart,
} from '../../testing/bad-values.ts';
import { FORM } from '../../testing/guest.ts';
import { guestRequests, OPEN_BODIES } from '../../testing/open-requests.ts';
import { watchTables } from '../../testing/tables.ts';
import { startWithTwoFamilies } from '../../testing/two-families.ts';

// A single send polls for seconds for a sender, and none runs here.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original();
  const setTimeout = (ms, ...rest) => timers.setTimeout(ms <= 100 ? 0 : ms, ...rest);
  return { ...timers, setTimeout };
});

const SEED = Number(process.env.SEED ?? 1);
/** `SEED=all` tries every bad value in every field, where a number tries a few. */
const EVERY_VALUE = process.env.SEED === 'all';

test('no bad value in any path, query, body or form gets a 500', { timeout: 300_000 }, async () => {
  const wedding = await startWithTwoFamilies();
  const { db, owner, anyone, ours } = wedding;
  await db.updateTable('event').set({ open_rsvp: true }).execute();
  const ids = {
    ...ours.ids,
    slug: 'ourmark-slug',
    file: 'card.jpg',
    unsubscribe_token: newToken(),
  };
  const subscription = { event_id: ids.event_id, address_hash: Buffer.from('a'), locale: 'en' };
  await db
    .insertInto('unsubscribe_token')
    .values({ token: ids.unsubscribe_token, ...subscription })
    .execute();
  const requests = [
    ...(await documentedRequests(wedding, ids)),
    ...guestRequests(ids).map(([method, path, body]) => ({
      method,
      path,
      body,
      isForm: true,
      query: { lang: 'bn' },
    })),
  ];

  const undoChanges = await watchTables(db);
  const pick = seededPicker(SEED);
  const faults = [];
  const statuses = new Set();
  for (const request of requests) {
    const caller = /^\/api\/(admin|account)\//.test(request.path) ? owner : anyone;
    for (const [label, spoilt] of variantsOf(request, ids, pick)) {
      const { status } = await caller.request(encode(spoilt));
      statuses.add(status);
      if (status >= 500) faults.push(`${request.method} ${request.path}: ${label}`);
      // Or the next would be turned away early, as a repeat or as something that is gone.
      if (status < 400 && ['post', 'delete'].includes(request.method)) await undoChanges();
    }
    if (request.method !== 'get') await undoChanges();
  }
  expect(faults).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 303, 404, 422]));
});

async function documentedRequests(wedding, ids) {
  const { paths } = (await wedding.anyone.get('/api/openapi.json')).body;
  const { requests } = await listAdminRequests(wedding);
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters = [], requestBody }]) => {
      const valid = requests.find(({ name }) => name === operationId)?.parts(ids);
      const { query, body } = valid ?? { body: OPEN_BODIES[operationId] };
      const inQuery = parameters.filter((parameter) => parameter.in === 'query');
      const [content] = Object.values(requestBody?.content ?? {});
      const isUpload = body instanceof FormData;
      const others = {
        query: Object.fromEntries(inQuery.map(({ name, schema }) => [name, exampleOf(schema)])),
        body: content && exampleOf(content.schema),
      };
      return {
        method,
        path,
        query,
        body: isUpload ? Object.fromEntries(body) : body,
        isUpload,
        others,
      };
    }),
  );
}

/** The valid request with one field spoilt, for each field that it has or could have. */
function* variantsOf(request, ids, pick) {
  const names = [...request.path.matchAll(/{(\w+)}/g)].map(([, name]) => name);
  const valid = { ...request, params: Object.fromEntries(names.map((name) => [name, ids[name]])) };
  for (const part of ['params', 'query', 'body']) {
    for (const [name, value] of Object.entries({ ...request.others?.[part], ...valid[part] })) {
      for (const [label, field] of spoil({ [name]: value }, pick)) {
        yield [part + label, { ...valid, [part]: { ...valid[part], ...field } }];
      }
    }
  }
  if (request.method === 'get') return;
  for (const payload of ['', 'null', '{"a":', `${'['.repeat(50_000)}`, 'a'.repeat(2 ** 21)]) {
    yield [`payload ${payload.slice(0, 5)}`, { ...valid, payload }];
  }
}

function encode({ method, path, params, query, body, isForm, isUpload, payload }) {
  const url = `${path.replace(/{(\w+)}/g, (_, name) => toUrlPart(params[name]))}?${toUrlEncoded(query)}`;
  if (isUpload && payload === undefined) {
    const form = new FormData();
    for (const [name, value] of Object.entries(body)) {
      form.set(name, value instanceof Blob ? value : toText(value));
    }
    return { method, url, payload: form };
  }
  if (!body && payload === undefined) return { method, url };
  const headers = isForm ? FORM : { 'content-type': 'application/json' };
  return { method, url, headers, payload: payload ?? (isForm ? toUrlEncoded(body) : toJson(body)) };
}

function seededPicker(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return EVERY_VALUE ? choices : [choices[state % choices.length]];
  };
}
