import { expect, test } from 'vitest';
import { FORM, startWithGuest, wordsOf } from '../testing/guest.ts';

const FAMILY = { invitation_type: 'family', max_party_size: 5 };

async function start(options = { guest: FAMILY }) {
  const app = await startWithGuest(options);
  return {
    ...app,
    // `Origin: null` is what a browser sends from a page with no referrer.
    answer: (form, query = '') =>
      app.anyone.post(`${app.path}/rsvp${query}`, `${new URLSearchParams(form)}`, {
        ...FORM,
        origin: 'null',
      }),
    stored: () =>
      app.db
        .selectFrom('invitation')
        .select(['status', 'party_size', 'answered_at'])
        .executeTakeFirst(),
  };
}

test('a family with 5 seats answers 4, then 2, then ৩, then declines, and is told so each time', async () => {
  const { answer, stored, read, path } = await start();
  for (const [form, status, party_size, words] of [
    ['answer=accept&party_size=4', 'accepted', 4, 'You are coming, 4 people'],
    ['answer=accept&party_size=2', 'accepted', 2, 'You are coming, 2 people'],
    ['answer=accept&party_size=৩', 'accepted', 3, 'You are coming, 3 people'],
    ['answer=accept', 'accepted', 1, 'You are coming, 1 person'],
    ['answer=decline&party_size=99', 'declined', null, 'You are not coming'],
  ]) {
    expect(await answer(form)).toMatchObject({ status: 303, headers: { location: path } });
    expect(await stored()).toMatchObject({ status, party_size });
    expect(await read()).toContain(words);
  }
});

test("a bad answer is explained in the guest's language, and changes nothing", async () => {
  const { answer, stored } = await start({ guest: { ...FAMILY, preferred_locale: 'bn' } });
  for (const party_size of ['6', '0', '-1', '2.5', '1e0', '', 'two', '9'.repeat(400)]) {
    const response = await answer({ answer: 'accept', party_size });
    expect(response.status, party_size).toBe(422);
    expect(wordsOf(response)).toContain('১ থেকে ৫ পর্যন্ত');
  }
  expect(wordsOf(await answer('answer=maybe', '?lang=en'))).toContain('accept or to decline');
  expect(await stored()).toEqual({ status: 'pending', party_size: null, answered_at: null });
});

test('a refused number stays in its field', async () => {
  const { answer } = await start({ guest: { ...FAMILY, max_party_size: 40 } });
  const { body } = await answer('answer=accept&party_size=৪১"');
  expect(body).toMatch(/value="৪১&#34;"[^>]* aria-describedby="party_size\.[\w-]+-error"/);
});

test('a switch of language lasts through the answer', async () => {
  const { anyone, answer, path } = await start();
  expect((await anyone.get(`${path}?lang=bn`)).body).toContain(`${path}/rsvp?lang=bn`);
  expect((await answer('answer=accept', '?lang=bn')).headers.location).toBe(`${path}?lang=bn`);
});

test('a double tap is one answer', async () => {
  const { answer, stored, clock } = await start();
  await answer('answer=accept&party_size=2');
  const first = await stored();
  clock.set(new Date(clock.now().getTime() + 1000));
  expect((await answer('answer=accept&party_size=2')).status).toBe(303);
  expect(await stored()).toEqual(first);
});

test.each([
  ['the deadline', { rsvp_deadline: '2030-02-10T00:00:00Z' }, '2030-02-10T00:00:00Z'],
  ['the start, with no deadline', {}, '2030-02-14T13:30:00Z'],
])('answers close at %s, and the page says whom to ring', async (_name, event, closesAt) => {
  const wedding = { host_contact_phone: '+8801700000999' };
  const { answer, stored, clock, read } = await start({ wedding, event });
  clock.set(new Date(Date.parse(closesAt) - 1));
  expect((await answer('answer=accept')).status).toBe(303);

  clock.set(new Date(closesAt));
  const late = await answer('answer=decline');
  expect(late.status).toBe(409);
  expect(wordsOf(late)).toContain('could not be saved');
  expect((await stored()).status).toBe('accepted');
  expect(await read()).toMatch(/You are coming Answers have closed.* \+880 1700 000999/);
});

test('an event that is called off says so, and takes no answer', async () => {
  const { answer, stored, read, publicPath } = await start({
    event: { called_off_at: new Date() },
  });
  expect((await answer('answer=accept')).status).toBe(409);
  expect((await stored()).status).toBe('pending');
  expect(await read()).not.toContain('Accept');
  expect(await read(publicPath)).toContain('called off');
});

test('opening the address of the form changes nothing', async () => {
  const { anyone, path, stored } = await start();
  for (const method of ['GET', 'HEAD']) {
    const response = await anyone.request({ method, url: `${path}/rsvp?answer=accept` });
    expect(response.headers.location).toBe(path);
  }
  expect((await stored()).status).toBe('pending');
});

test('a post that is not the form gets a page, never JSON', async () => {
  const { anyone, answer, path } = await start();
  const responses = [
    await anyone.post(`${path}/rsvp`, { answer: 'accept' }),
    await anyone.post(`${path}/rsvp`),
    await answer('answer=accept&answer=decline'),
    await answer({ answer: 'x'.repeat(300_000) }),
  ];
  expect(responses.map(({ status }) => status)).toEqual([415, 422, 422, 413]);
  for (const response of responses) expect(wordsOf(response)).toContain('Nothing was changed');
});
