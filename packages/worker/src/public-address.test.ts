import { migrateUp } from '@dawat/db';
import { createDatabase, createEvent, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { addressForMail, announceAddress, baseOfLink, moveLinks } from './public-address.ts';
import { PUBLIC_URL, setUpQueue } from './testing/queue.ts';

const NEW_URL = 'https://nusrat.example:8443';

test("a sender with an old setting puts the site's new address in every link", async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const stored = await q.queue();
  const accepted = { invitation: { status: 'accepted', party_size: 1 } };
  await q.queue({ kind: 'confirmation', subject: null, body_text: null, guest: accepted });
  await announceAddress(q.db, NEW_URL, q.clock.now());
  q.start(smtp);

  const mails = await smtp.received(2);
  for (const mail of mails) {
    const parts = [mail.text, mail.html, mail.header('list-unsubscribe')];
    expect(parts.map((part) => part.includes(NEW_URL))).toEqual([true, true, true]);
    expect(parts.join()).not.toContain(PUBLIC_URL);
  }
  const { html } = mails.find(({ to }) => to === stored.guest.email);
  expect(html).toContain(`href="${stored.link.replace(PUBLIC_URL, NEW_URL)}"`);
});

test.each(['https://old.example', 'http://127.0.0.1:3000', 'http://[::1]:3000'])(
  'only links to %s itself are moved',
  (old) => {
    const others = `${old}0/a ${old}.org/b https://maps.example/c`;
    const text = `See ${others}, (${old}/i/abc) or ${old}/e/walima or ${old}.`;
    expect(moveLinks(text, baseOfLink(text, '/i/abc'), NEW_URL)).toBe(
      `See ${others}, (${NEW_URL}/i/abc) or ${NEW_URL}/e/walima or ${NEW_URL}.`,
    );
  },
);

test('a trial on this machine does not take over the links of a real sender', () => {
  expect(addressForMail(PUBLIC_URL, 'http://127.0.0.1:3000')).toBe(PUBLIC_URL);
  expect(addressForMail('http://127.0.0.1:3000', PUBLIC_URL)).toBe(PUBLIC_URL);
  expect(addressForMail(PUBLIC_URL, null)).toBe(PUBLIC_URL);
});

test('an upgrade learns the earlier addresses from the text of real mail', async () => {
  const { db } = await createDatabase({ empty: true });
  await migrateUp(db, '029_search_in_memory');
  const event = await createEvent(db);
  const job = (base, day, rehearsal) => ({
    event_id: event.id,
    idempotency_key: day,
    kind: 'invitation',
    rehearsal,
    priority: 50,
    locale: 'en',
    body_text: `See https://maps.example/i/hall and ${base}/i/${'a'.repeat(22)}`,
    run_at: `2030-01-${day}`,
    created_at: `2030-01-${day}`,
  });
  const jobs = [
    job(NEW_URL, '03', false),
    job(PUBLIC_URL, '02', false),
    job('http://x', '04', true),
  ];
  await db.insertInto('message_job').values(jobs).execute();
  await migrateUp(db);
  await announceAddress(db, NEW_URL, new Date('2030-02-01'));
  expect(await db.selectFrom('public_address').selectAll().orderBy('id').execute()).toMatchObject([
    { url: PUBLIC_URL, since: Number.NEGATIVE_INFINITY },
    { url: NEW_URL, since: new Date('2030-01-02T00:00:00.001Z') },
  ]);
});
