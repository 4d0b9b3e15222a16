import { randomUUID } from 'node:crypto';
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

async function versionOf(db, guestId) {
  const { calendar_sequence } = await db
    .selectFrom('event')
    .innerJoin('place', 'place.event_id', 'event.id')
    .select('calendar_sequence')
    .where('place.id', '=', guestId)
    .executeTakeFirstOrThrow();
  return calendar_sequence;
}

let guestCount = 0;

/** With a unique address, and on no event's list. */
export function createHousehold(db, fields = {}) {
  guestCount += 1;
  const details = { name: `Guest ${guestCount}`, email: `guest${guestCount}@example.com` };
  return insert(db, 'household', { ...details, source: 'admin', ...fields });
}

/** A guest of a new household or of `household_id`, with their invitation and own token as `invitation`. */
export async function createGuest(db, event, { invitation = {}, ...fields } = {}) {
  const { id, household_id, invitation_type, max_party_size, children, import_id, ...details } =
    fields;
  const { source = 'admin', created_at } = details;
  const place = await insert(db, 'place', {
    ...{ id, invitation_type, max_party_size, children, import_id },
    ...{ event_id: event.id, source, created_at },
    household_id: household_id ?? (await createHousehold(db, details)).id,
  });
  const guest = await db
    .selectFrom('guest')
    .selectAll()
    .where('id', '=', place.id)
    .executeTakeFirst();
  const { token = newToken(), ...state } = invitation;
  await insert(db, 'link', { token, household_id: guest.household_id, made_for: [guest.id] });
  await insert(db, 'link_guest', { token, position: 0, guest_id: guest.id });
  const seen = (state.opened_at || state.answered_at) && {
    seen_versions: [await versionOf(db, place.id)],
  };
  const stored = await insert(db, 'invitation', { guest_id: guest.id, ...seen, ...state });
  return { ...guest, invitation: { ...stored, token } };
}

/** A real invitation to these guests of one household, with the first one's own link. */
export async function createJob(db, guests, fields = {}) {
  const [first] = guests;
  const link =
    first &&
    (await db
      .selectFrom('link')
      .select('token')
      .where('made_for', '=', `{${first.id}}`)
      .where('ended_by', 'is', null)
      .executeTakeFirst());
  const job = await insert(db, 'message_job', {
    ...{ event_id: first?.event_id, token: link?.token, idempotency_key: randomUUID() },
    ...{ kind: 'invitation', rehearsal: false, priority: 10, locale: 'en' },
    ...{ is_for_wedding: guests.length > 1, run_at: new Date(), created_at: new Date() },
    ...fields,
  });
  for (const { id } of guests)
    await insert(db, 'message_guest', {
      job_id: job.id,
      guest_id: id,
      kind: job.kind,
      version: await versionOf(db, id),
      tells: ['invitation', 'change'].includes(job.kind),
    });
  return job;
}

/** As `createGuest`, in a database that is not yet migrated to households. */
export async function createEarlyGuest(db, event, { invitation = {}, ...fields } = {}) {
  guestCount += 1;
  const details = { name: `Guest ${guestCount}`, email: `guest${guestCount}@example.com` };
  const row = { ...details, event_id: event.id, source: 'admin', ...fields };
  const guest = await insert(db, 'guest', row);
  const values = { guest_id: guest.id, token: newToken(), ...invitation };
  return { ...guest, invitation: await insert(db, 'invitation', values) };
}
