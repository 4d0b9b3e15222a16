import { randomUUID } from 'node:crypto';
import { startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { startDawat } from '../testing/dawat.ts';

const ADDRESS = /(?:href|src|action|content|data-to)="(\/[^"]*|http[^"]*)"|(http:[^\s<>"]+)/g;

async function everyRow(db) {
  const tables = (await db.introspection.getTables()).filter(({ isView }) => !isView);
  const dump = async ({ name }) => {
    const { rows } = await sql`select row::text from ${sql.table(name)} as row order by 1`.execute(
      db,
    );
    return [name, rows];
  };
  return Object.fromEntries(await Promise.all(tables.map(dump)));
}

test('fetching every link in a mail and in the pages it leads to, by GET and HEAD, changes nothing', async () => {
  const smtp = await startSmtpServer();
  const dawat = await startDawat(smtp.env);
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, { open_rsvp: true });
  const base = `/api/admin/events/${event.id}`;
  const guest_ids = [];
  for (const name of ['pending', 'coming']) {
    guest_ids.push((await api.post(`${base}/guests`, { name, email: `${name}@example.com` })).id);
  }
  await dawat.db
    .updateTable('invitation')
    .set({ status: 'accepted', party_size: 1 })
    .where('guest_id', '=', guest_ids[1])
    .execute();
  const { messages } = await api.post(`${base}/send-batches/compose`, { guest_ids });
  const { batch_id } = await api.post(`${base}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids,
    messages,
  });
  await expect
    .poll(() => api.get(`/api/admin/send-batches/${batch_id}`), { timeout: 30_000 })
    .toMatchObject({ done: true });
  const before = await everyRow(dawat.db);

  const found = new Set([event.public_url]);
  const collect = (text) => {
    for (const [, attribute, bare] of text.matchAll(ADDRESS)) {
      const url = new URL((attribute ?? bare).replaceAll('&#38;', '&'), dawat.url);
      if (url.origin === dawat.url) found.add(url.href);
    }
  };
  for (const { text, html, header } of smtp.mails)
    collect(`${text} ${html} ${header('list-unsubscribe')}`);
  for (const url of found) {
    expect((await fetch(url, { method: 'HEAD' })).status).toBeLessThan(500);
    const response = await fetch(url);
    const body = await response.text();
    if (response.headers.get('content-type')?.includes('html')) collect(body);
  }

  for (const kind of [/\/u\/\w+$/, /\/rsvp\b/, /\/cancel$/, /\/opened$/, /lang=bn/]) {
    expect([...found]).toContainEqual(expect.stringMatching(kind));
  }
  expect(await everyRow(dawat.db)).toEqual(before);
});
