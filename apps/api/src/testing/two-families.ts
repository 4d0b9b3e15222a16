import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { fileForm } from './admin-requests.ts';
import { startApp } from './app.ts';
import { MESSAGES } from './batches.ts';

/** For ids that a phone chooses. Every share has the same, since anyone may choose it. */
const CLIENTS_ID = randomUUID();

/**
 * A wedding with some of everything, in three shares, and a caller in each role:
 *
 * - `ours`: the event of the co-host and the door, and in it the inviter's guests;
 * - `neighbours`: another inviter's guests in the same event;
 * - `theirs`: an event that only the owner reaches.
 *
 * A share's `ids` are named as routes name them. Its `marks` are strings found in no other share,
 * and its `contacts` are its guests' links, addresses and phones.
 */
export async function startWithTwoFamilies() {
  const app = await startApp();
  const ourEvent = await addEvent(app, 'ourmark');
  const ours = await addShare(app, ourEvent, 'ourguestmark', '171');
  const neighbours = await addShare(app, ourEvent, 'neighbourmark', '181');
  const theirEvent = await addEvent(app, 'theirmark');
  const theirs = await addShare(app, theirEvent, 'theirguestmark', '191');
  theirs.marks.push(...theirEvent.marks);
  // An inviter sees their own household whole, so these are hidden only from the others.
  const elsewhere = await addSecondEvent(
    app,
    ours,
    await createEvent(app.db, { title_en: 'elsewheremark' }),
  );
  await app.db.updateTable('household').set({ owner_note: 'ownersmark' }).execute();
  await createEvent(app.db, { is_sample: true });

  const callers = {
    owner: app.owner,
    co_host: await app.signInAs('co_host', [ourEvent.event]),
    inviter: ours.inviter,
    door: await app.signInAs('door', [ourEvent.event]),
  };
  return { ...app, callers, ours, neighbours, theirs, elsewhere };
}

const insert = (db, table, values) =>
  db.insertInto(table).values(values).returningAll().executeTakeFirstOrThrow();

async function post({ owner }, event, path, payload) {
  const { status, body } = await owner.post(`/api/admin/events/${event.id}/${path}`, payload);
  if (status >= 300) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

async function addEvent(app, mark) {
  const { db, clock } = app;
  const event = await createEvent(db, {
    slug: `${mark}-slug`,
    title_en: `${mark} title`,
    venue: `${mark} venue`,
    host_name_1: `${mark} host`,
  });
  const event_id = event.id;
  const question = await post(app, event, 'questions', {
    kind: 'choice',
    label_en: `${mark} question`,
    choices: [{ label_en: `${mark} choice` }, { label_en: 'Neither' }],
  });
  const wave = { kind: 'reminder', days_before: 5, time_of_day: '10:00', is_on: true };
  const picture = { width: 600, height: 800, uploaded_at: clock.now() };
  const card = await insert(db, 'card', { event_id, ...picture });
  await insert(db, 'card_file', { card_id: card.id, name: 'card.jpg', bytes: Buffer.from(mark) });
  await insert(db, 'lump_sum', { event_id, position: 0, name: `${mark} drivers`, heads: 9 });
  await insert(db, 'walk_in', { event_id, id: CLIENTS_ID, arrived: 2 });
  const ids = {
    event_id,
    card_id: card.id,
    question_id: question.id,
    choice_id: question.choices[0].id,
    wave_id: (await post(app, event, 'reminders', wave)).waves[0].id,
  };
  return { event, ids, title: event.title_en, marks: [mark, ...Object.values(ids)] };
}

/** One guest who was mailed and is coming, their namesake, one who bounced, one imported and one deleted. */
async function addShare(app, { event, ids: eventIds, title }, mark, phonePrefix) {
  const { db, clock } = app;
  const inviter = await app.signInAs('inviter');
  const add = (number, fields) =>
    createGuest(db, event, {
      name: `Rina ${mark}`,
      email: `${mark}${number}@example.com`,
      phone: `+880${phonePrefix}555010${number}`,
      postal_address: `${mark} Road`,
      tags: [`${mark} tag`],
      note: `${mark} note`,
      inviter_id: inviter.user.id,
      ...fields,
    });
  const coming = { status: 'accepted', party_size: 1, answered_at: clock.now() };
  const guest = await add(1, { invitation: { ...coming, message: `${mark} message` } });
  const namesake = await add(2, { phone: guest.phone });
  const bounced = await add(3, { name: `Babul ${mark}` });
  const deleted = await add(4, { name: `Dulal ${mark}` });
  const guests = [guest, namesake, bounced];
  const { deletion_id } = await post(app, event, 'guest-deletions', { guest_ids: [deleted.id] });

  const { question_id, choice_id } = eventIds;
  await insert(db, 'answer', { invitation_id: guest.invitation.id, question_id, choice_id });
  await sql`
    insert into suppression (wedding_id, address_hash, reason, created_at)
    select id, address_hash(address_key, ${bounced.email}), 'hard_bounce', ${clock.now()} from wedding
  `.execute(db);
  const list = fileForm(`Name\nImported ${mark}\n`, 'guests.csv');
  const { import_id } = await post(app, event, 'guest-imports', list);
  const mail = await addMail(app, event, guest);

  await insert(db, 'member', {
    household_id: guest.household_id,
    position: 0,
    name: `Tuli ${mark}`,
  });
  const { body: written } = await app.owner.get('/api/admin/guest-messages', {
    event_id: event.id,
  });
  const own = {
    digest: written.items.find(({ household_id }) => household_id === guest.household_id).digest,
    household_id: guest.household_id,
    guest_id: guest.id,
    namesake_id: namesake.id,
    namesake_household_id: namesake.household_id,
    import_id,
    deletion_id,
    ...mail,
  };
  const tokens = guests.map(({ invitation }) => invitation.token);
  const phones = guests.map(({ phone }) => phone.slice('+880'.length));
  return {
    inviter,
    ids: {
      ...eventIds,
      handover_id: CLIENTS_ID,
      version: `${guest.invitation.link_version}.${event.calendar_sequence}`,
      walk_in_id: CLIENTS_ID,
      ...own,
      title,
      member_id: inviter.user.id,
      token: tokens[0],
    },
    marks: [
      mark,
      ...Object.values(own),
      ...guests.flatMap(({ id, household_id, invitation }) => [id, household_id, invitation.id]),
      ...tokens,
      ...phones,
    ],
    contacts: [...tokens, ...phones, ...guests.map(({ email }) => email), guest.postal_address],
  };
}

async function addMail(app, event, guest) {
  const { db, clock } = app;
  const batch_id = randomUUID();
  await post(app, event, 'send-batches', { batch_id, guest_ids: [guest.id], messages: MESSAGES });
  const job = await db
    .selectFrom('message_job')
    .select(['id', 'subject', 'body_text'])
    .where('batch_id', '=', batch_id)
    .executeTakeFirstOrThrow();
  await insert(db, 'outbox_mail', {
    job_id: job.id,
    to_name: guest.name,
    to_address: guest.email,
    subject: job.subject,
    text: job.body_text,
    html: job.body_text,
    created_at: clock.now(),
  });
  return { batch_id, mail_id: job.id };
}

/** Invites a share's guest to another event too, and returns the marks of that second guest. */
async function addSecondEvent({ db, clock }, share, event) {
  const { household_id } = share.ids;
  const { id, invitation } = await createGuest(db, event, {
    household_id,
    invitation: { message: 'samepersonmark' },
  });
  await insert(db, 'hand_mark', {
    invitation_id: invitation.id,
    handover_id: CLIENTS_ID,
    purpose: 'invitation',
    channel: 'card',
    marked_at: clock.now(),
  });
  return ['elsewheremark', event.id, id, invitation.id, invitation.token];
}
