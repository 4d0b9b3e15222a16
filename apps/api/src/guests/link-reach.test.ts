import { randomUUID } from 'node:crypto';
import { qrCode } from '@dawat/render';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { fillRequest, listAdminRequests } from '../testing/admin-routes.ts';
import { PUBLIC_URL, startApp } from '../testing/app.ts';
import { MESSAGES, REAL_MAIL } from '../testing/batches.ts';
import { FORM } from '../testing/guest.ts';
import { watchTables } from '../testing/tables.ts';
import { startWithTwoFamilies } from '../testing/two-families.ts';

const API = '/api/admin';
const TITLES = ['Holud', 'Akd', 'Walima'];
const pathIn = (text) => text.match(/\/i\/\w+/)[0];

/** One household, on the lists of three events. */
async function start(mail) {
  const app = await startApp({ mail });
  const { db, owner, anyone } = app;
  const guests = [];
  for (const [day, title] of TITLES.entries()) {
    const event = await createEvent(db, {
      ceremony: 'other',
      title_en: `Our ${title}`,
      starts_at: `2030-02-1${day}T13:00Z`,
    });
    const guest = await createGuest(db, event, { household_id: guests[0]?.household_id });
    guests.push({ ...guest, event });
  }
  const ask = (chosen, as = owner) =>
    as.post(`${API}/households/${guests[0].household_id}/link`, {
      event_ids: chosen.map(({ event_id }) => event_id),
    });
  return {
    ...app,
    guests,
    ask,
    copy: async (chosen, as) => pathIn((await ask(chosen, as)).body.url),
    async mail({ id, event_id }, as = owner) {
      const batch_id = randomUUID();
      await as.post(`${API}/events/${event_id}/send-batches`, {
        batch_id,
        guest_ids: [id],
        messages: MESSAGES,
      });
      const job = await db
        .updateTable('message_job')
        .set({ status: 'sent' })
        .where('batch_id', '=', batch_id)
        .returningAll()
        .executeTakeFirstOrThrow();
      return pathIn(job.body_text);
    },
    async opens(path) {
      const { body } = await anyone.get(path);
      return TITLES.filter((title) => body.includes(`Our ${title}`));
    },
  };
}

test('a copied link opens the chosen events and those already sent, and is always the same', async () => {
  const { db, owner, guests, ask, copy, mail, opens } = await start(REAL_MAIL);
  const [holud, akd, walima] = guests;
  expect(await copy([akd])).toBe(`/i/${akd.invitation.token}`);
  const two = await copy([akd, holud]);
  expect(await opens(two)).toEqual(['Holud', 'Akd']);

  await mail(holud);
  expect((await ask([akd])).body).toEqual({
    url: PUBLIC_URL + two,
    event_ids: [holud.event_id, akd.event_id],
  });
  const read = async ({ id }) => (await owner.get(`${API}/guests/${id}`)).body.delivery;
  expect(await read(akd)).toBe('not_invited');
  expect((await ask([walima, { event_id: (await createEvent(db)).id }])).body.code).toBe(
    'not_on_list',
  );
});

test('a batch to households carries the link that copying gives, for the chosen events alone', async () => {
  const { db, owner, guests, copy, opens } = await start(REAL_MAIL);
  const [holud, , walima] = guests;
  const whom = {
    household_ids: [holud.household_id],
    event_ids: [walima.event_id, holud.event_id],
  };
  await owner.post(`${API}/send-batches`, { ...whom, batch_id: randomUUID(), messages: MESSAGES });
  const { body_text } = await db.selectFrom('message_job').selectAll().executeTakeFirstOrThrow();
  expect(pathIn(body_text)).toBe(await copy([holud, walima]));
  expect(await opens(pathIn(body_text))).toEqual(['Holud', 'Walima']);
});

test('adding or removing a co-host neither narrows nor widens a link', async () => {
  const { owner, guests, mail, opens, signInAs } = await start(REAL_MAIL);
  const [holud, akd, walima] = guests;
  const coHost = await signInAs('co_host', [holud.event]);
  await mail(akd);
  const sent = [await mail(walima), await mail(holud, coHost)];
  const member = `${API}/team/${coHost.user.id}`;
  const changes = [
    () => signInAs('co_host', [walima.event]).then(() => ({ status: 200 })),
    () => owner.patch(member, { event_ids: guests.map(({ event_id }) => event_id) }),
    () => owner.patch(member, { event_ids: [akd.event_id] }),
    () => owner.delete(`${member}/access`),
  ];
  for (const change of changes) {
    expect((await change()).status).toBeLessThan(300);
    expect(await Promise.all(sent.map(opens))).toEqual([['Akd', 'Walima'], ['Holud']]);
  }
});

test('an event whose list is still being trimmed stays hidden, and cannot be answered', async () => {
  const { db, owner, anyone, guests, copy, mail, opens } = await start(REAL_MAIL);
  const [holud, akd, walima] = guests;
  // Neither a link that was only copied nor a file of the list has invited them.
  await copy([walima]);
  await owner.get(`${API}/events/${walima.event_id}/guest-export`, { format: 'csv' });
  await mail(holud);
  const link = await mail(akd);
  expect(await opens(link)).toEqual(['Holud', 'Akd']);
  await anyone.post(`${link}/rsvp`, `answer.${walima.event_id}=accept`, FORM);
  const hidden = db.selectFrom('invitation').select('status').where('guest_id', '=', walima.id);
  expect(await hidden.execute()).toEqual([{ status: 'pending' }]);

  await mail(walima);
  expect(await opens(link)).toEqual(['Holud', 'Akd']);
});

test('a rehearsal adds its event to no link', async () => {
  const { guests, copy, mail, opens } = await start();
  const [holud, akd, walima] = guests;
  await mail(walima);
  expect(await opens(await mail(akd))).toEqual(['Akd']);
  expect(await opens(await copy([holud]))).toEqual(['Holud']);
});

test('no route shows a teammate a link that opens an event hidden from them', {
  timeout: 180_000,
}, async () => {
  const wedding = await startWithTwoFamilies();
  const { db, owner, anyone, callers, ours } = wedding;
  const { household_id, event_id, guest_id, version } = ours.ids;
  const { guests } = (await owner.get(`${API}/households/${household_id}`)).body;
  const both = { household_ids: [household_id], event_ids: guests.map((guest) => guest.event_id) };

  // The owner gives out the link for both of the household's events, in every way.
  const { url } = (
    await owner.post(`${API}/households/${household_id}/link`, { event_ids: both.event_ids })
  ).body;
  const batches = [randomUUID(), randomUUID()];
  const answers = [
    await owner.post(`${API}/events/${event_id}/send-batches`, {
      batch_id: batches[0],
      guest_ids: [guest_id],
      messages: MESSAGES,
    }),
    await owner.post(`${API}/send-batches`, { ...both, batch_id: batches[1], messages: MESSAGES }),
    await owner.post(`${API}/test-mails`, {
      household_id,
      event_ids: both.event_ids,
      message: MESSAGES.en.single,
    }),
    await owner.post(`${API}/print/invitations`, { ...both, layout: 'cards' }),
    await owner.put(`${API}/handovers/${randomUUID()}`, {
      purpose: 'invitation',
      channel: 'sms',
      guests: [{ guest_id, version }],
    }),
    await anyone.post(`${pathIn(url)}/rsvp`, 'answer=decline', FORM),
  ];
  expect(answers.filter(({ status }) => status >= 400)).toEqual([]);

  /** Each link that opens another event, as text and as a QR code. A request may have made it. */
  async function hiddenLinksIn(bytes) {
    const hidden = await db
      .selectFrom('link_guest')
      .innerJoin('place', 'place.id', 'guest_id')
      .select('token')
      .where('event_id', '<>', event_id)
      .execute();
    const codeOf = (token) =>
      qrCode(`${PUBLIC_URL}/i/${token}`, '').markup.match(/ d="[^"]{100,}"/)[0];
    return hidden.filter(
      ({ token }) =>
        bytes.includes(token) || (bytes.includes('class="qr"') && bytes.includes(codeOf(token))),
    );
  }
  const { requests } = await listAdminRequests(wedding);
  const undoChanges = await watchTables(db);
  const shown = { owner: [], co_host: [], door: [] };
  for (const request of requests) {
    const asked = batches.map((batch_id) => fillRequest(request, { ...ours.ids, batch_id }));
    for (const role of request.roles.filter((one) => one in shown)) {
      for (const { options } of asked[0].used.includes('batch_id') ? asked : asked.slice(0, 1)) {
        const { bytes } = await callers[role].request(options);
        if ((await hiddenLinksIn(bytes)).length > 0) shown[role].push(request.name);
        if (options.method !== 'get') await undoChanges();
      }
    }
  }
  expect(shown).toMatchObject({ co_host: [], door: [] });
  // The search does find them.
  expect(shown.owner).toEqual(
    expect.arrayContaining([
      'printInvitations',
      'printForHouseholds',
      'shareHouseholdLink',
      'previewHouseholdMail',
    ]),
  );
});
