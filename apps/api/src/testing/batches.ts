import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { isAboutGuests } from '@dawat/worker';
import { startApp } from './app.ts';

export const REAL_MAIL = { transport: { kind: 'smtp', url: 'smtp://127.0.0.1:2525' } };

export const pane = (word) => ({
  subject: `${word} for {guest_name}`,
  body: `${word}: {invitation_link}`,
});

export const MESSAGES = {
  en: { single: pane('en single'), family: pane('en family') },
  bn: { single: pane('bn single'), family: pane('bn family') },
};

/** An app with an event and its guests. `send` repeats one request, unless told to change it. */
export async function startWithGuests(guestFields = [{}, {}], { event: eventFields, mail } = {}) {
  const app = await startApp({ mail });
  const event = await createEvent(app.db, eventFields);
  const guests = [];
  for (const fields of guestFields) guests.push(await createGuest(app.db, event, fields));
  const guest_ids = guests.map(({ id }) => id);
  const batch_id = randomUUID();
  const eventPath = `/api/admin/events/${event.id}`;
  return {
    ...app,
    event,
    eventPath,
    guests,
    guest_ids,
    batch_id,
    batchPath: `/api/admin/send-batches/${batch_id}`,
    compose: (ids = guest_ids) =>
      app.owner.post(`${eventPath}/send-batches/compose`, { guest_ids: ids }),
    send: (changes = {}) =>
      app.owner.post(`${eventPath}/send-batches`, {
        batch_id,
        guest_ids,
        messages: MESSAGES,
        ...changes,
      }),
    rows: (table) => app.db.selectFrom(table).selectAll().execute(),
    setJobOf: (guest, changes) =>
      app.db
        .updateTable('message_job')
        .set(changes)
        .where(isAboutGuests([guest.id]))
        .execute(),
  };
}
