import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { setUpWedding, signInToApi } from './admin-api.ts';
import { startDawat } from './dawat.ts';

const PANE = { subject: 'Our Walima', body: 'Dear {guest_name}, do come: {invitation_link}' };

export const until = (check) => vi.waitUntil(check, { timeout: 50_000, interval: 50 });

/** An API process with guests. `record` makes a batch for them all. */
export async function startApi(env, guestCount, wedding = {}) {
  const server = await startDawat({ ...env, SEND_RATE: '200' }, 'api');
  const api = await signInToApi(server);
  const event = await setUpWedding(api, {}, wedding);
  const guests = await Promise.all(
    Array.from({ length: guestCount }, (_, n) =>
      api.post(`/api/admin/events/${event.id}/guests`, {
        name: `Rumi ${n}`,
        email: `rumi${n}@example.com`,
      }),
    ),
  );
  const jobs = () => server.db.selectFrom('message_job').selectAll().execute();
  return {
    ...server,
    api,
    guests,
    record: (fields = {}) =>
      api.post(`/api/admin/events/${event.id}/send-batches`, {
        batch_id: randomUUID(),
        guest_ids: guests.map(({ id }) => id),
        messages: { en: { single: PANE } },
        ...fields,
      }),
    /** Keeps this process from sending, until a worker's start ends the pause. */
    holdMail: () =>
      server.db
        .updateTable('sender')
        .set({ paused_until: '2199-01-01T00:00:00Z', pause_reason: 'quota' })
        .execute(),
    finishedJobs: () =>
      until(async () => {
        const rows = await jobs();
        return rows.every(({ finished_at }) => finished_at) && rows;
      }),
  };
}
