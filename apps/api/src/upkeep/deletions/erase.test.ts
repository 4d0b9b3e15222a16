import { randomUUID } from 'node:crypto';
import { createGuest, startSmtpServer } from '@dawat/testing';
import { startSender } from '@dawat/worker';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MESSAGES, startWithGuests } from '../../testing/batches.ts';
import { FORM } from '../../testing/guest.ts';
import { eraseExpiredDeletions } from './erase.ts';

const GUEST = {
  name: 'Zebunnesa Talukdar',
  email: 'zebu@example.com',
  phone: '+8801700000777',
  postal_address: '12 Kadamtala Lane',
};
const MESSAGE = 'Blessings from Kadamtala';

async function tablesHolding(db, secrets) {
  const { rows } =
    await sql`select tablename from pg_tables where schemaname = current_schema`.execute(db);
  const holding = [];
  for (const { tablename } of rows) {
    const found = await sql`
      select from ${sql.table(tablename)} as stored
      where stored::text ilike any(${secrets.map((secret) => `%${secret}%`)}::text[])`.execute(db);
    if (found.rows.length > 0) holding.push(tablename);
  }
  return holding;
}

const household = ({ household_id }) => `/api/admin/households/${household_id}`;

test.each([
  ['at once', ({ owner }, guest) => owner.delete(`${household(guest)}?erase=true`)],
  [
    'after its deletion',
    async ({ owner }, guest) => {
      await owner.delete(household(guest));
      await owner.delete(`${household(guest)}?erase=true`);
    },
  ],
  [
    'from the recent deletions',
    async ({ owner }, guest) => {
      const { deletion_id } = (await owner.delete(household(guest))).body;
      await owner.delete(`/api/admin/deletions/${deletion_id}`);
    },
  ],
  [
    'long after its deletion',
    async ({ owner, context }, guest) => {
      await owner.delete(`/api/admin/guests/${guest.id}`);
      const { deletion_id } = (await owner.delete(household(guest))).body;
      const later = new Date(context.clock.now().getTime() + 30 * 86_400_000);
      await eraseExpiredDeletions({ ...context, clock: { now: () => later } });
      expect(await tablesHolding(context.db, ['Kadamtala', guest.invitation.token])).toEqual([]);
      expect(await tablesHolding(context.db, ['Zebunnesa', GUEST.email])).toEqual(['household']);
      await owner.delete(`/api/admin/deletions/${deletion_id}`);
    },
  ],
])(
  'a household erased %s is in no table, while batches and its opt-out hold',
  async (_how, remove) => {
    const smtp = await startSmtpServer();
    const mail = { transport: smtp.transport, from: 'us@example.com', ratePerSecond: 1000 };
    const app = await startWithGuests([GUEST, {}], { mail });
    const { db, owner, anyone, event, eventPath, context, databaseUrl, rows } = app;
    const [guest] = app.guests;
    const { token } = guest.invitation;
    onTestFinished(startSender({ ...context, databaseUrl, log: pino({ level: 'error' }) }).stop);

    async function sendBatch({ rehearsed }) {
      await db.updateTable('event').set({ is_sample: rehearsed }).execute();
      const batch_id = randomUUID();
      await app.send({ batch_id, override_quiet_hours: true });
      const progress = async () => (await owner.get(`/api/admin/send-batches/${batch_id}`)).body;
      await vi.waitUntil(async () => (await progress()).done, 30_000);
      return progress;
    }
    const batches = [await sendBatch({ rehearsed: true }), await sendBatch({ rehearsed: false })];
    await owner.post(`${eventPath}/test-mails`, {
      guest_id: guest.id,
      message: MESSAGES.en.single,
    });
    const question = (
      await owner.post(`${eventPath}/questions`, { kind: 'text', label_en: 'Diet' })
    ).body;
    const form = new URLSearchParams({
      answer: 'accept',
      message: MESSAGE,
      [`q_${question.id}`]: MESSAGE,
    });
    await anyone.post(`/i/${token}/rsvp`, `${form}`, FORM);
    const { token: unsubscribeToken } = await db
      .selectFrom('unsubscribe_token')
      .select('token')
      .where(
        'address_hash',
        '=',
        sql`address_hash((select address_key from wedding), ${GUEST.email})`,
      )
      .executeTakeFirstOrThrow();
    await anyone.post(`/u/${unsubscribeToken}`);

    const secrets = ['Zebunnesa', 'Talukdar', GUEST.email, '1700000777', 'Kadamtala', token];
    expect(await tablesHolding(db, secrets)).toEqual(
      expect.arrayContaining(['household', 'invitation', 'answer', 'message_job', 'outbox_mail']),
    );
    await remove(app, guest);
    expect(await tablesHolding(db, secrets)).toEqual([]);

    expect((await owner.post(`${household(guest)}/restoration`)).status).toBe(404);
    expect((await anyone.get(`/i/${token}`)).status).toBe(404);
    for (const progress of batches) {
      expect(await progress()).toMatchObject({ queued: 2, counts: { sent: 2 } });
    }
    const again = await createGuest(db, event, { email: GUEST.email });
    expect((await app.compose([again.id])).body.excluded.opted_out).toBe(1);
    await anyone.post(`/u/${unsubscribeToken}/undo`);
    expect(await rows('suppression')).toEqual([]);
  },
);

test('a repeated erasure finds nothing, and touches nobody else', async () => {
  const { owner, guests, rows } = await startWithGuests([{}, {}, { name: 'Stays' }]);
  const { deletion_id } = (await owner.delete(household(guests[0]))).body;
  for (const path of [
    `/api/admin/deletions/${deletion_id}`,
    `${household(guests[1])}?erase=true`,
  ]) {
    const answers = [
      ...(await Promise.all([owner.delete(path), owner.delete(path)])),
      await owner.delete(path),
    ];
    expect(
      answers
        .map(({ status }) => status)
        .sort()
        .slice(1),
    ).toEqual([404, 404]);
  }
  expect(await rows('household')).toMatchObject([{ name: 'Stays' }]);
  const erasures = (await rows('audit_entry')).filter(({ action }) => action.endsWith('.erased'));
  expect(erasures).toHaveLength(2);
});
