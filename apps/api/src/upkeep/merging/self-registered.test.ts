import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { describe, expect, test } from 'vitest';
import { refusedFields } from '../../testing/app.ts';
import { REAL_MAIL, startWithGuests } from '../../testing/batches.ts';
import { FORM, wordsOf } from '../../testing/guest.ts';

const RAHIM = { name: 'Rahim Uddin', phone: null, email: null };
const TYPED = { name: 'Md Rahim Uddin', phone: '+8801700000666', email: 'stranger@example.com' };

/** Rahim has answered, and is invited to a Holud too. Then a stranger signs up under his name. */
async function start() {
  const app = await startWithGuests([{ ...RAHIM, invitation_type: 'family', max_party_size: 4 }], {
    mail: REAL_MAIL,
    event: { open_rsvp: true },
  });
  const { db, owner, anyone, eventPath, clock } = app;
  const [rahim] = app.guests;
  const link = `/i/${rahim.invitation.token}`;
  const post = (url, form) => anyone.post(url, `${new URLSearchParams(form)}`, FORM);
  const read = async ({ id }) => (await owner.get(`/api/admin/guests/${id}`)).body;
  const holud = await createEvent(db, { title_en: 'Holud' });
  await createGuest(db, holud, { ...RAHIM, household_id: rahim.household_id });
  const question = { kind: 'text', label_en: 'Meal' };
  const meal = `q_${(await owner.post(`${eventPath}/questions`, question)).body.id}`;
  await post(`${link}/rsvp`, { answer: 'accept', party_size: 2, [meal]: 'Fish', message: 'Hush' });

  async function signUp(typed = TYPED) {
    clock.advanceSeconds(120);
    const { location } = (await post(`/e/${app.event.slug}/rsvp`, typed)).headers;
    const form = { answer: 'accept', party_size: 7, [meal]: 'Beef', message: 'Hello' };
    await post(`${location}/rsvp`, form);
    const { guest_id } = (await app.rows('link_guest')).find(({ token }) =>
      location.endsWith(token),
    );
    return { ...(await read({ id: guest_id })), link: location };
  }

  async function expectEnded(ended) {
    const stored = () =>
      Promise.all(['guest', 'invitation', 'answer', 'message_job'].map(app.rows));
    await db.updateTable('invitation').set({ opened_at: null }).execute();
    const before = await stored();
    const pages = ['', '/rsvp', '/cancel', '/calendar.ics', '/code.svg'];
    const replies = await Promise.all([
      ...pages.map((page) => anyone.get(ended + page)),
      post(`${ended}/rsvp`, { answer: 'decline' }),
      post(`${ended}/cancel`, {}),
    ]);
    for (const reply of replies) {
      expect(reply.status).toBe(410);
      expect(wordsOf(reply)).toContain('use the link from the family');
      expect(reply.body).not.toMatch(/Rahim|Fish|Hush|Holud|\/i\//);
    }
    await anyone.post(`${ended}/opened`);
    const scan = await owner.post(`${eventPath}/door/scan`, { code: ended });
    expect(scan.body).toEqual({ outcome: 'unknown' });
    expect(await stored()).toEqual(before);
  }

  const merge = (kept, merged, more) =>
    owner.post(`${eventPath}/merges`, { keep_id: kept.id, merge_id: merged.id, ...more });
  return { ...app, rahim, link, holud, post, read, signUp, expectEnded, merge };
}

describe.each(['listed', 'self-registered'])('asked to keep the %s guest, a merge', (keep) => {
  const inOrder = (...pair) => (keep === 'listed' ? pair : pair.reverse());

  test('leaves the listed guest as they were, and ends the other link', async () => {
    const { rahim, link, anyone, read, signUp, merge, expectEnded } = await start();
    const stranger = await signUp();
    const before = await read(rahim);
    const { note, ...after } = (await merge(...inOrder(rahim, stranger))).body;

    expect({ ...after, note: null }).toEqual(before);
    expect(note).toContain(`Typed on the public page: ${Object.values(TYPED).join(', ')}`);
    expect(note).toContain('accepted for 7');
    await expectEnded(stranger.link);
    expect(wordsOf(await anyone.get(link))).toMatch(/Fish.*Hush/);
  });

  test("stops the stranger's mail, and counts none of it as the listed guest's", async () => {
    const { rahim, link, post, send, setJobOf, rows, signUp, merge } = await start();
    const stranger = await signUp();
    await send({ guest_ids: [stranger.id] });
    await setJobOf(stranger, { status: 'sent' });
    await send({ guest_ids: [stranger.id], batch_id: randomUUID() });

    await merge(...inOrder(rahim, stranger));
    await post(`${link}/rsvp`, { answer: 'decline' });
    const jobs = await rows('message_job');
    expect(jobs.map(({ status }) => status).sort()).toEqual(['sent', 'sent', 'skipped']);
    expect(await rows('message_guest')).toEqual([]);
  });
});

test.each([
  [['name']],
  [['phone']],
  [['email']],
  [['rsvp_status', 'party_size']],
  [['answers']],
  [['message']],
])('picking %j takes over that alone, and the link still ends', async (fields) => {
  const { rahim, read, signUp, merge, expectEnded } = await start();
  const stranger = await signUp();
  const { note, max_party_size, answered_at, exclusion, ...before } = await read(rahim);
  const take = Object.fromEntries(fields.map((field) => [field, stranger[field]]));
  expect((await merge(rahim, stranger, { take })).body).toMatchObject({ ...before, ...take });
  await expectEnded(stranger.link);
});

test('what a pick replaces is kept in the note', async () => {
  const { rahim, signUp, merge } = await start();
  const stranger = await signUp();
  const { name, answers, message } = stranger;
  const { note } = (await merge(rahim, stranger, { take: { name, answers, message } })).body;
  for (const replaced of ['Other name: Rahim Uddin', 'Fish', 'Hush'])
    expect(note).toContain(replaced);
});

test('a value that the stranger has changed since it was picked is not taken', async () => {
  const { rahim, post, rows, signUp, merge } = await start();
  const stranger = await signUp();
  await post(`${stranger.link}/rsvp`, { answer: 'decline' });
  const { status, body } = await merge(rahim, stranger, { take: { rsvp_status: 'accepted' } });
  expect([status, body.code]).toEqual([409, 'changed_meanwhile']);
  expect(await rows('merged_guest')).toEqual([]);
});

test('`hand_over` is refused, and so are picks between two listed guests', async () => {
  const { db, event, rahim, signUp, merge } = await start();
  expect(refusedFields(await merge(rahim, await signUp(), { hand_over: true }))).toEqual([
    'hand_over',
  ]);
  const twin = await createGuest(db, event);
  expect(refusedFields(await merge(rahim, twin, { take: { name: twin.name } }))).toEqual(['take']);
});

test('ended links stay ended through further merges and a new link', async () => {
  const { db, owner, anyone, event, rahim, link, signUp, merge, expectEnded } = await start();
  const [first, second] = [await signUp(), await signUp()];
  expect((await merge(first, second)).body.source).toBe('self');
  await expectEnded(second.link);
  expect((await anyone.get(first.link)).status).toBe(200);

  await merge(first, rahim);
  const twin = await createGuest(db, event);
  await merge(twin, rahim);
  expect((await anyone.get(link)).status).toBe(200);
  for (const ended of [first, second]) await expectEnded(ended.link);
  await owner.post(`/api/admin/guests/${twin.id}/link-replacement`);
  await expectEnded(first.link);
});
