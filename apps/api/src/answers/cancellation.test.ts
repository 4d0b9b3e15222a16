import { expect, test } from 'vitest';
import { FORM, startWithGuest, wordsOf } from '../testing/guest.ts';

async function start(invitation = { status: 'accepted', party_size: 1 }) {
  const app = await startWithGuest({
    wedding: { host_contact_phone: '+8801700000199' },
    event: { rsvp_deadline: '2030-01-01T00:00Z' },
    guest: { invitation },
  });
  const url = `${app.path}/cancel`;
  const stored = () =>
    app.db.selectFrom('invitation').select(['status', 'party_size']).executeTakeFirst();
  return { ...app, url, stored, cancel: () => app.anyone.post(url, '', FORM) };
}

test('an acceptance is withdrawn after the deadline, by a POST that may be repeated', async () => {
  const { anyone, path, url, read, stored, cancel } = await start();
  expect((await anyone.get(path)).body).toContain(`href="${url}"`);
  expect((await anyone.get(url)).body).toContain('href="tel:+8801700000199"');
  expect((await stored()).status).toBe('accepted');

  for (const response of [await cancel(), await cancel()]) {
    expect(response).toMatchObject({ status: 303, headers: { location: url } });
  }
  expect(await stored()).toEqual({ status: 'cancelled', party_size: null });
  expect(await read(url)).toContain('You are no longer expected');
  expect(await read()).toContain('You are not coming');
  expect((await anyone.get(path)).body).not.toContain(url);
});

test('once the event has started, the guest is told whom to ring', async () => {
  const { clock, event, stored, cancel } = await start();
  clock.set(event.starts_at);

  const response = await cancel();
  expect(response.status).toBe(409);
  expect(wordsOf(response)).toMatch(/has begun.*\+880 1700 000199/);
  expect((await stored()).status).toBe('accepted');
});

test('a guest who has not accepted has nothing to withdraw', async () => {
  const { stored, cancel } = await start({});
  expect((await cancel()).status).toBe(409);
  expect((await stored()).status).toBe('pending');
});
