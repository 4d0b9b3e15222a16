import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../testing/app.ts';

const PATH = '/api/admin/wedding';
const COUPLE = { bride_name: 'Maliha', groom_name: 'Arif' };

test('PUT creates the wedding, then replaces it, with defaults for what is left out', async () => {
  const { owner } = await startApp();
  expect((await owner.get(PATH)).status).toBe(404);

  const abroad = {
    time_zone: 'Europe/London',
    phone_region: 'gb',
    host_contact_phone: '07400 123456',
  };
  const created = (await owner.put(PATH, { ...COUPLE, ...abroad })).body;
  expect(created).toMatchObject({ phone_region: 'GB', host_contact_phone: '+447400123456' });

  await owner.put(PATH, COUPLE);
  expect((await owner.get(PATH)).body).toMatchObject({
    id: created.id,
    time_zone: 'Asia/Dhaka',
    host_contact_phone: null,
    quiet_hours_start: '22:00',
  });
});

test('every bad field is named at once, and nothing is stored', async () => {
  const { owner } = await startApp();
  const bad = { bride_name: ' ', time_zone: 'Dhaka', host_email: 'x@y', quiet_hours_end: '25:00' };
  const response = await owner.put(PATH, { ...COUPLE, ...bad });

  expect(response.headers['content-type']).toContain('application/problem+json');
  expect(refusedFields(response).sort()).toEqual(Object.keys(bad).sort());
  expect((await owner.get(PATH)).status).toBe(404);
});

test('missing, unknown and mistyped fields are named, not coerced or dropped', async () => {
  const { owner } = await startApp();
  const body = { bride_name: 5, colour: 'red', invitation_messages: { fr: {} } };
  expect(refusedFields(await owner.put(PATH, body)).sort()).toEqual([
    'bride_name',
    'colour',
    'groom_name',
    'invitation_messages.fr',
  ]);
});
