import { HOST_NAME_PLACEHOLDER, HOST_PHONE_PLACEHOLDER } from '@dawat/domain';
import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

const HOLUD = {
  ceremony: 'holud',
  title_en: "Maliha's Gaye Holud",
  starts_at: '2030-02-12T18:30:00+06:00',
  venue: 'The Rooftop',
  host_name_1: 'Abdul Karim',
  host_phone: '01700-000100',
};

async function startWithWedding() {
  const { db, owner } = await startApp();
  await createWedding(db);
  return {
    db,
    owner,
    create: (changes) => owner.post('/api/admin/events', { ...HOLUD, ...changes }),
    patch: (event, changes) => owner.patch(`/api/admin/events/${event.id}`, changes),
  };
}

test('an event keeps its readable slug when its title changes', async () => {
  const { create, patch } = await startWithWedding();
  const { status, body: event } = await create();

  expect(status).toBe(201);
  expect(event.slug).toMatch(/^malihas-gaye-holud-[a-z0-9]{8}$/);
  expect((await patch(event, { title_en: 'Holud' })).body.slug).toBe(event.slug);
  expect((await create({ title_en: 'গায়ে হলুদ' })).body.slug).toMatch(/^holud-[a-z0-9]{8}$/);
});

test('an event waits for the wedding', async () => {
  const { owner } = await startApp();
  expect((await owner.post('/api/admin/events', HOLUD)).body.code).toBe('no_wedding');
});

test('hosts are normalised, and the second can be cleared', async () => {
  const { create, patch } = await startWithWedding();
  const { body: event } = await create({ host_name_2: ' Rokeya  Begum ' });

  expect(event).toMatchObject({ host_name_2: 'Rokeya Begum', host_phone: '+8801700000100' });
  expect((await patch(event, { venue: 'Garden' })).body.host_name_2).toBe('Rokeya Begum');
  expect((await patch(event, { host_name_2: '  ' })).body.host_name_2).toBeNull();
});

test('a bad field is refused by name on create and on edit, and changes nothing', async () => {
  const { owner, create, patch } = await startWithWedding();
  const { body: event } = await create();
  const faults = [
    ['host_name_1', '   '],
    ['host_name_1', null],
    ['host_phone', '12345'],
    ['host_phone', HOST_PHONE_PLACEHOLDER],
    ['starts_at', '2030-02-30T18:30'],
    ['starts_at', '2030-02-12'],
    ['ends_at', '2030-02-12T18:00'],
    ['rsvp_deadline', '2030-02-13'],
    ['map_url', 'javascript:alert(1)'],
    ['time_zone', 'Mars/Olympus'],
    ['capacity', 0],
  ];
  for (const [field, value] of faults) {
    expect(refusedFields(await create({ [field]: value }))).toEqual([field]);
    expect(refusedFields(await patch(event, { venue: 'Garden', [field]: value }))).toEqual([field]);
  }
  expect((await owner.get('/api/admin/events')).body.items).toEqual([event]);
});

test('the database refuses blank hosts by itself', async () => {
  const { db } = await startApp();
  for (const fields of [{ host_name_1: ' \t' }, { host_name_2: '' }, { host_phone: '01700' }]) {
    await expect(createEvent(db, fields)).rejects.toThrow('check constraint');
  }
});

test("times without an offset are the venue's, and a deadline lasts to the end of its day", async () => {
  const { create } = await startWithWedding();
  const times = { starts_at: '2030-07-12T18:30', rsvp_deadline: '2030-07-01' };

  expect((await create(times)).body).toMatchObject({
    starts_at: '2030-07-12T12:30:00.000Z',
    rsvp_deadline: '2030-07-01T17:59:59.999Z',
  });
  expect((await create({ ...times, time_zone: 'America/Toronto' })).body).toMatchObject({
    starts_at: '2030-07-12T22:30:00.000Z',
    rsvp_deadline: '2030-07-02T03:59:59.999Z',
  });
});

test('an event with host placeholders is flagged, and still saves other edits', async () => {
  const { db, patch } = await startWithWedding();
  const placeholders = { host_name_1: HOST_NAME_PLACEHOLDER, host_phone: HOST_PHONE_PLACEHOLDER };
  const event = await createEvent(db, placeholders);

  expect((await patch(event, { ...placeholders, venue: 'Garden' })).body).toMatchObject({
    venue: 'Garden',
    needs_hosts: true,
  });
  expect((await patch(event, { host_name_1: 'Abdul Karim' })).body.needs_hosts).toBe(true);
  expect((await patch(event, { host_phone: '01700000100' })).body.needs_hosts).toBe(false);
});

test('a summary counts invitations, and heads as people', async () => {
  const { db, owner } = await startWithWedding();
  const event = await createEvent(db);
  const answers = [
    { status: 'accepted', party_size: 4 },
    { status: 'accepted', party_size: 1 },
    { status: 'declined' },
    {},
  ];
  for (const invitation of answers) await createGuest(db, event, { invitation });
  await createGuest(db, await createEvent(db));

  expect((await owner.get(`/api/admin/events/${event.id}/summary`)).body).toMatchObject({
    guests: 4,
    pending: 1,
    accepted: 2,
    declined: 1,
    cancelled: 0,
    head_count: 5,
    arrived: 0,
    self_registered_head_count: 0,
  });
});
