import { newToken } from '@dawat/db';

const insert = (db, table, values) =>
  db.insertInto(table).values(values).returningAll().executeTakeFirstOrThrow();

export function createWedding(db, fields = {}) {
  return insert(db, 'wedding', { bride_name: 'Nusrat', groom_name: 'Tanvir', ...fields });
}

/** Creates the wedding too, if the test has not. */
export async function createEvent(db, fields = {}) {
  const wedding =
    (await db.selectFrom('wedding').select('id').executeTakeFirst()) ?? (await createWedding(db));
  return insert(db, 'event', {
    wedding_id: wedding.id,
    slug: `walima-${newToken().toLowerCase()}`,
    ceremony: 'walima',
    title_en: 'Walima',
    starts_at: '2030-02-14T13:30:00Z',
    venue: 'Lakeside Hall',
    host_name_1: 'Abdul Karim',
    host_phone: '+8801700000100',
    ...fields,
  });
}

let guestCount = 0;

/** A guest with a unique address, and their invitation as `invitation`. */
export async function createGuest(db, event, { invitation = {}, ...fields } = {}) {
  guestCount += 1;
  const guest = await insert(db, 'guest', {
    event_id: event.id,
    name: `Guest ${guestCount}`,
    email: `guest${guestCount}@example.com`,
    source: 'admin',
    ...fields,
  });
  const values = { guest_id: guest.id, token: newToken(), ...invitation };
  return { ...guest, invitation: await insert(db, 'invitation', values) };
}
