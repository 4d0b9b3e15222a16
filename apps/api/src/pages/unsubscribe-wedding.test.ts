import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { wordsOf } from '../testing/guest.ts';
import { pathIn, startWithInvitedAunt } from '../testing/household-mail.ts';

async function start() {
  const app = await startWithInvitedAunt({ Holud: '02-10', Akd: '02-13' });
  const { db, aunt, anyone } = app;
  const unsent = await createEvent(db, { title_en: 'Mehedi' });
  await createGuest(db, unsent, { household_id: aunt.id });
  return {
    ...app,
    unsent,
    link: pathIn(app.invitation, 'u'),
    stopped: async () =>
      (
        await db
          .selectFrom('guest_exclusion')
          .innerJoin('guest', 'guest.id', 'guest_id')
          .innerJoin('event', 'event.id', 'event_id')
          .select('title_en')
          .where('exclusion', '=', 'opted_out')
          .orderBy('starts_at')
          .execute()
      ).map(({ title_en }) => title_en),
    /** Presses the page's button whose words hold these. */
    press({ body }, words) {
      const form = body
        .split('<form')
        .find((part) => part.split('</form>')[0].includes(words) && part.includes('</form>'));
      return anyone.post(form.match(/action="([^"]+)"/)[1].replaceAll('&amp;', '&'));
    },
  };
}

test("one click on a household's mail stops the whole wedding, and the page takes it back", async () => {
  const { owner, post, link, invitation, stopped, press } = await start();
  expect(invitation.parsed.headers.get('list').unsubscribe.url).toContain(link);
  const page = await post(link, { 'List-Unsubscribe': 'One-Click' });
  expect(await stopped()).toEqual(['Holud', 'Akd', 'Mehedi']);
  const listed = (await owner.get('/api/admin/suppressed-guests')).body.items;
  expect(listed.map(({ reason }) => reason)).toEqual(Array(3).fill('opt_out'));

  expect(wordsOf(await press(page, 'Send me e-mails again'))).toContain('Welcome back');
  expect(await stopped()).toEqual([]);
});

test('the page offers the events that the mail named, and no other', async () => {
  const { anyone, link, unsent, stopped, press } = await start();
  const page = await anyone.get(link);
  expect(page.body).not.toContain('Mehedi');
  expect((await anyone.post(`${link}?about=${unsent.id}`)).status).toBe(404);

  const one = await press(page, 'about Akd only');
  const all = await press(one, 'Stop all');
  const back = await press(all, 'again');
  expect(await stopped()).toEqual(['Akd']);
  await press(back, 'Akd is stopped');
  expect(await stopped()).toEqual([]);
});

test("one event's mail stops that event with one click, and its page can stop everything", async () => {
  const { anyone, answer, confirm, guests, stopped, press } = await start();
  await answer({ Akd: 'accept' }, `/i/${guests.Akd.invitation.token}`);
  const page = await anyone.post(pathIn((await confirm())[0], 'u'));
  expect(await stopped()).toEqual(['Akd']);
  expect(page.body).not.toMatch(/Holud|Mehedi/);
  await press(page, 'Stop all');
  expect(await stopped()).toEqual(['Holud', 'Akd', 'Mehedi']);
});

test('the link still works when the events that its mail named are gone', async () => {
  const { db, anyone, link, unsent, stopped } = await start();
  await db.deleteFrom('message_job').execute();
  await db.deleteFrom('event').where('id', '<>', unsent.id).execute();
  expect((await anyone.post(link)).status).toBe(200);
  expect(await stopped()).toEqual(['Mehedi']);
});
