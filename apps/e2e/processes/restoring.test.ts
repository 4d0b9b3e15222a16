import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { loadDump } from '@dawat/db';
import { createDatabase, startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { readBackup } from '../../cli/src/backups/read-backup.ts';
import held from '../fixtures/stored/format-1/held.json' with { type: 'json' };
import seen from '../fixtures/stored/format-1/seen.json' with { type: 'json' };
import { callApi, joinTeam, setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { newBackupFile } from '../testing/backup-file.ts';
import { PATIENCE } from '../testing/data-dir.ts';
import { OWNER, spawnDawat, startDawat } from '../testing/dawat.ts';
import { atTime, linksIn, startSite, unsubscribeLinkOf } from '../testing/stored/site.ts';

// Each test lives on from the wedding stored in format 1, then restores that backup over it.

const BACKUP = join(import.meta.dirname, '../fixtures/stored/format-1/wedding.sql.gz');
const [holud, akd, walima] = ['Gaye Holud', 'The Akd', 'The Walima'].map((title) => ({
  ...seen.events[title].details,
  guests: seen.events[title].guests,
  path: `events/${seen.events[title].details.id}`,
}));
const member = (name) => `team/${seen.team.find((one) => one.name === name).id}`;
const guest = (name, event = walima) => `guests/${event.guests[name].id}`;
const linkOf = (name, event = walima) => event.guests[name].invitation_url;
const MESSAGE = { subject: 'Since the backup', body: 'Do come: {invitation_link}' };

async function liveOn() {
  const [{ url, db }, smtp] = await Promise.all([
    createDatabase({ empty: true }),
    startSmtpServer(),
  ]);
  await loadDump(url, readBackup(BACKUP), (_db, load) => load());
  let minutes = 0;
  const changed = {};
  const settings = () => {
    minutes += 5;
    const instant = new Date(Date.parse(held.opened_at) + minutes * 60_000).toISOString();
    return { ...atTime(instant), ...smtp.env, DATABASE_URL: url, ...changed };
  };
  const asOwner = (method) => (path, body) =>
    callApi(wedding.site, held.sessions.owner)[method](`/api/admin/${path}`, body);
  const wedding = {
    db,
    smtp,
    site: await startSite(settings()),
    ...Object.fromEntries(['get', 'post', 'put', 'patch', 'delete'].map((m) => [m, asOwner(m)])),
    statusOf: async (link, cookie = '') =>
      (await wedding.site.open(link, { headers: { cookie } })).status,
    async drain() {
      const count = async (status) => (await wedding.get(`messages?status=${status}`)).total;
      await expect
        .poll(async () => (await count('queued')) + (await count('sending')), PATIENCE)
        .toBe(0);
    },
    async send(names) {
      const batch_id = randomUUID();
      await wedding.post(`${walima.path}/send-batches`, {
        batch_id,
        guest_ids: names.map((name) => walima.guests[name].id),
        messages: { en: { single: MESSAGE, family: MESSAGE } },
      });
      return batch_id;
    },
    async restartWith(env) {
      await wedding.site.kill();
      Object.assign(changed, env);
      wedding.site = await startSite(settings());
    },
    async backUp() {
      const file = newBackupFile();
      expect(await spawnDawat(['backup', file], settings()).exited).toBe(0);
      return file;
    },
    /** Stops Dawat, restores and starts it again. Gives what the command printed. */
    async restore({ file = BACKUP, flags = [], code = 0, whileStopped = () => {} } = {}) {
      await wedding.site.kill();
      await whileStopped();
      const command = spawnDawat(['restore', '--replace', ...flags, file], settings());
      expect(await command.exited, command.output()).toBe(code);
      wedding.site = await startSite(settings());
      return command.output();
    },
  };
  await wedding.drain();
  return wedding;
}

const notMailed = async (wedding) =>
  (await wedding.get('suppressed-guests')).items
    .map(({ name, reason }) => `${name}: ${reason}`)
    .sort();

const householdOf = async (wedding, name) =>
  `households/${(await wedding.get(guest(name))).household_id}`;

async function replaceLink(wedding, name) {
  await wedding.post(`${guest(name)}/link-replacement`);
  return (await wedding.get(guest(name))).invitation_url;
}

test('opt-outs, bounces and their lifting outlast a restore, and a second one', async () => {
  const wedding = await liveOn();
  const newLink = unsubscribeLinkOf(wedding.smtp.mails.find(({ to }) => to.startsWith('chandni')));
  await wedding.site.submit(newLink);
  await wedding.site.submit(`${held.links['unsubscribe: opted out']}/undo`);
  await wedding.site.submit(`${held.links['unsubscribe: complained']}/undo`);
  await wedding.site.submit(held.links['unsubscribe: complained']);
  wedding.smtp.script.to = () => '550 5.1.1 No such user';
  await wedding.send(['Farida Yasmin']);
  await wedding.drain();
  const stopped = [
    'Farida Yasmin: hard_bounce',
    'Gone Away: hard_bounce',
    'Kamal Núñez: opt_out',
    'Late Chandni: opt_out',
  ];
  expect(await notMailed(wedding)).toEqual(stopped);

  for (const _ of [1, 2]) {
    await wedding.restore();
    expect(await notMailed(wedding)).toEqual(stopped);
  }
  await wedding.site.submit(`${newLink}/undo`);
  expect(await notMailed(wedding)).toEqual(stopped.slice(0, 3));
});

test('a replaced link stays dead, and its successor works and goes to the corrected address', async () => {
  const wedding = await liveOn();
  await wedding.patch(guest('Farida Yasmin'), { email: 'right@example.com', note: 'Goes back' });
  const [first, second] = [
    await replaceLink(wedding, 'Farida Yasmin'),
    await replaceLink(wedding, 'Farida Yasmin'),
  ];
  await replaceLink(wedding, 'Abdul Karim');
  const { invitation_url: inAkd } = await wedding.get(guest('Abdul Karim', akd));
  await replaceLink(wedding, 'Mahboob Alam');

  await wedding.restore();
  const dead = [
    linkOf('Farida Yasmin'),
    first,
    held.links['merged: listed into listed'],
    linkOf('Abdul Karim', akd),
  ];
  for (const link of dead) expect(await wedding.statusOf(link), link).toBe(404);
  for (const link of [second, inAkd, linkOf('Shirin Akter')]) {
    expect(await wedding.statusOf(link), link).toBe(200);
  }
  expect(await wedding.get(guest('Farida Yasmin'))).toMatchObject({
    invitation_url: second,
    email: 'right@example.com',
    note: expect.not.stringContaining('Goes back'),
    delivery: 'not_invited',
  });
  expect((await wedding.get(guest('Mahboob Alam'))).delivery).toBe('not_invited');
});

test('a link that was made and sent since the backup still opens its events', async () => {
  const wedding = await liveOn();
  const { invitation_url } = await wedding.get(guest('Abdul Karim'));
  await wedding.send(['Abdul Karim']);
  await wedding.drain();
  const sent = linksIn(wedding.smtp.mails.at(-1).text).find((link) => link.includes('/i/'));
  expect([invitation_url, linkOf('Abdul Karim')]).not.toContain(sent);

  for (const _ of [1, 2]) {
    await wedding.restore();
    for (const link of [sent, `${sent}/calendar.ics`, linkOf('Abdul Karim')]) {
      expect(await wedding.statusOf(link), link).toBe(200);
    }
    expect(await wedding.get(guest('Abdul Karim'))).toMatchObject({ invitation_url });
  }
});

test('waiting mail goes to an address corrected since, and the earlier one can be had back', async () => {
  const wedding = await liveOn();
  const { smtp } = wedding;
  const shirin = guest('Shirin Akter');
  const wrong = { email: 'wrong.person@example.com', phone: '+8801700000901', note: 'Aunt' };
  await wedding.patch(shirin, wrong);
  await wedding.restore({ file: await wedding.backUp() });
  await wedding.send(['Shirin Akter']);
  const file = await wedding.backUp();
  await wedding.patch(shirin, { email: 'right@example.com', phone: null });

  for (const _ of [1, 2]) {
    expect(await wedding.restore({ file })).toMatch(/changed since.*: Shirin Akter\n/);
    expect(await wedding.get(shirin)).toMatchObject({
      email: 'right@example.com',
      phone: null,
      note: `Aunt\nE-mail in the backup: ${wrong.email}\nPhone in the backup: ${wrong.phone}`,
    });
  }
  const before = smtp.mails.length;
  await wedding.delete('sender/pause');
  await wedding.drain();
  expect(smtp.mails.slice(before).map(({ to }) => to)).toEqual(['right@example.com']);

  await wedding.patch(guest('Farida Yasmin'), { email: 'farida.right@example.com' });
  await replaceLink(wedding, 'Farida Yasmin');
  await wedding.restore({ file, flags: ['--undo-contacts'] });
  expect(await wedding.get(shirin)).toMatchObject(wrong);
  expect((await wedding.get(guest('Farida Yasmin'))).email).toBe('farida.right@example.com');
});

test('a deleted guest returns with a corrected address, an erased one without, and a merged one takes theirs back', async () => {
  const wedding = await liveOn();
  await wedding.patch(guest('Selina Parvin'), { email: null });
  await wedding.patch(guest('Selena Parveen'), { email: 'selena@example.com' });
  const file = await wedding.backUp();
  await wedding.post(`${walima.path}/merges`, {
    keep_id: walima.guests['Selina Parvin'].id,
    merge_id: walima.guests['Selena Parveen'].id,
  });
  await wedding.patch(guest('Shirin Akter'), { email: 'right@example.com' });
  await wedding.delete(guest('Shirin Akter'));
  const farida = await householdOf(wedding, 'Farida Yasmin');
  await wedding.patch(farida, { email: 'farida.right@example.com' });
  await wedding.delete(`${farida}?erase=true`);

  await wedding.restore({ file, flags: ['--undo-erasure'] });
  expect((await wedding.get(farida)).email).toBeNull();
  expect((await wedding.get(guest('Selina Parvin'))).email).toBeNull();
  expect((await wedding.get(guest('Selena Parveen'))).email).toBe('selena@example.com');
  expect(await wedding.get(guest('Shirin Akter'))).toMatchObject({
    email: 'right@example.com',
    phone: walima.guests['Shirin Akter'].phone,
    note: expect.stringContaining('shirin@example.com'),
  });
});

test('a merge is undone, but no link that was ended with it or after it returns', async () => {
  const wedding = await liveOn();
  const merge = (kept, merged) =>
    wedding.post(`${walima.path}/merges`, {
      keep_id: walima.guests[kept].id,
      merge_id: walima.guests[merged].id,
    });
  await merge('Selina Parvin', 'Selena Parveen');
  await merge('Mahbub Alam', 'Mahboob Alam');
  await replaceLink(wedding, 'Mahbub Alam');
  const successor = await replaceLink(wedding, 'Late Anika');
  await merge('Late Babul', 'Late Anika');

  await wedding.restore();
  expect((await wedding.get(`${walima.path}/summary`)).guests).toBe(
    Object.keys(walima.guests).length,
  );
  expect((await wedding.get(guest('Selena Parveen'))).invitation_url).toBe(
    linkOf('Selena Parveen'),
  );
  expect((await wedding.get(guest('Late Anika'))).invitation_url).toBe(successor);
  for (const name of ['Mahbub Alam', 'Mahboob Alam', 'Late Anika']) {
    expect(await wedding.statusOf(linkOf(name)), name).toBe(404);
  }
});

test("a sign-up's link that a merge ended stays ended, and still says why", async () => {
  const wedding = await liveOn();
  const signUp = { name: 'Shirin Aktar', phone: '01700000110' };
  const reply = await wedding.site.submit(`${walima.public_url}/rsvp`, signUp);
  const { items } = await wedding.get(`guests?event_id=${walima.id}&source=self`);
  for (const { id } of items) {
    const keep_id = walima.guests['Shirin Akter'].id;
    await wedding.post(`${walima.path}/merges`, { keep_id, merge_id: id });
  }
  const ended = [
    linkOf('Tania Islam'),
    reply.headers.get('location'),
    held.links['merged: self-registered into listed'],
    held.links['merged: self-registered, and kept'],
  ];

  for (const _ of [1, 2]) {
    await wedding.restore();
    for (const link of ended) expect(await wedding.statusOf(link), link).toBe(410);
    expect(await wedding.statusOf(linkOf('Shirin Akter'))).toBe(200);
  }
  await wedding.post(`${walima.path}/merges`, {
    keep_id: walima.guests['Shirin Akter'].id,
    merge_id: walima.guests['Tania Islam'].id,
  });
});

test('mail sent since a change of address is not taken for old links', async () => {
  const wedding = await liveOn();
  await wedding.restartWith({ PUBLIC_URL: 'https://new.example' });
  await wedding.send(['Mahbub Alam', 'Shirin Akter']);
  await wedding.drain();
  const { old_links } = await wedding.get('sender');
  expect(old_links.guests).toBeGreaterThan(0);

  await wedding.restore();
  expect((await wedding.get('sender')).old_links).toEqual(old_links);
  await wedding.delete('sender/old-links');
  await wedding.restore();
  expect((await wedding.get('sender')).old_links).toBeNull();
});

test('refusals that were since explained do not add up to a pause', async () => {
  const wedding = await liveOn();
  const send = async (names, reply) => {
    wedding.smtp.script.to = reply && (() => reply);
    const batch = await wedding.send(names);
    await wedding.drain();
    return (await wedding.get(`send-batches/${batch}`)).counts;
  };
  const refusal = '554 5.7.1 Relay access denied';
  await send(['Mahbub Alam', 'Shirin Akter'], refusal);
  const file = await wedding.backUp();
  await send(['Farida Yasmin']);

  await wedding.restore({ file });
  await wedding.delete('sender/pause');
  expect(await send(['Rahim Uddin'], refusal)).toMatchObject({ failed: 1 });
  expect((await wedding.get('sender')).pause).toBeNull();
});

test('the team keeps the access that it has now', async () => {
  const wedding = await liveOn();
  const { site } = wedding;
  const owner = callApi(site, held.sessions.owner);
  const lostPhone = await signInToApi(site);
  const password = 'a newer long password';
  await owner.put('/api/account/password', {
    current_password: OWNER.password,
    new_password: password,
  });
  await wedding.delete(`${member('Khala')}/access`);
  const heir = { ...held.passwords.co_host, password };
  const heirsCookie = await joinTeam(site, owner, { role: 'co_host', event_ids: [akd.id] }, heir);
  await wedding.patch(member('Gate'), { event_ids: [akd.id] });
  await callApi(site, held.sessions.inviter).delete('/api/session');
  const { join_url } = await wedding.post(`${member('Newcomer')}/link`);
  const team = await wedding.get('team');

  await wedding.restore();
  expect(await wedding.get('team')).toEqual(team);
  for (const cookie of [lostPhone.cookie, held.sessions.co_host, held.sessions.inviter]) {
    expect(await wedding.statusOf('/api/session', cookie)).toBe(401);
  }
  expect(await wedding.statusOf(`/api/admin/${akd.path}`, heirsCookie)).toBe(200);
  expect(
    await wedding.statusOf(`/api/admin/${holud.path}/door/count`, held.sessions.door),
  ).not.toBe(200);
  for (const old of [OWNER, held.passwords.co_host]) {
    await expect(signInToApi(wedding.site, old)).rejects.toThrow('401');
  }
  await signInToApi(wedding.site, { ...OWNER, password });
  const preview = (link) =>
    callApi(wedding.site).post('/api/join/preview', { token: link.split('#')[1] });
  await expect(preview(held.join_links.waiting)).rejects.toThrow('join_link_spent');
  expect(await preview(join_url)).toMatchObject({ name: 'Newcomer' });
});

test('mail that has gone does not go again, and still counts', async () => {
  const wedding = await liveOn();
  const { smtp } = wedding;
  await wedding.post(`${walima.path}/reminders`, {
    kind: 'reminder',
    days_before: 36,
    time_of_day: '19:00',
    is_on: true,
  });
  await wedding.patch(
    `${akd.path}/reminders/${(await wedding.get(`${akd.path}/reminders`)).waves.find(({ days_before }) => days_before === 1).id}`,
    { is_on: false },
  );
  const gone = await wedding.send(['Mahbub Alam']);
  const reminders = `messages?event_id=${walima.id}&kind=reminder&status=sent`;
  await expect.poll(async () => (await wedding.get(reminders)).total, PATIENCE).toBeGreaterThan(0);
  await wedding.drain();
  const reminded = (await wedding.get(reminders)).total;
  smtp.script.to = () => '451 4.2.0 Try later';
  const waiting = await wedding.send(['Farida Yasmin']);
  await expect
    .poll(async () => (await wedding.get(`messages?batch_id=${waiting}`)).items[0], PATIENCE)
    .toMatchObject({ status: 'queued', reason: expect.any(String) });

  await wedding.restore();
  smtp.script.to = undefined;
  const before = smtp.mails.length;
  await wedding.delete('sender/pause');
  await wedding.send(['Shirin Akter']);
  await wedding.drain();
  expect(smtp.mails.slice(before).map(({ to }) => to)).toEqual(['shirin@example.com']);
  expect((await wedding.get(`send-batches/${gone}`)).counts.sent).toBe(1);
  expect((await wedding.get(`send-batches/${waiting}`)).problems).toMatchObject([
    { reason: 'batch_stopped' },
  ]);
  expect((await wedding.get(reminders)).total).toBe(reminded);
  for (const name of ['Mahbub Alam', 'Late Chandni']) {
    expect((await wedding.get(guest(name))).delivery).toBe('invited');
  }
  expect((await wedding.get(`${akd.path}/reminders`)).waves).toContainEqual(
    expect.objectContaining({ days_before: 1, is_on: false }),
  );
});

test('a call-off and a closed form stay, and the command names what goes back', async () => {
  const wedding = await liveOn();
  await wedding.site.submit(`${linkOf('Late Anika')}/rsvp`, { answer: 'decline' });
  await wedding.post(`${walima.path}/guests`, { name: 'নতুন অতিথি' });
  await wedding.patch(walima.path, { open_rsvp: false, starts_at: '2027-02-20T20:00' });
  await wedding.post(`${akd.path}/call-off`);
  const sequence = async () => {
    const entry = await (await wedding.site.open(`${walima.public_url}/calendar.ics`)).text();
    return Number(entry.match(/SEQUENCE:(\d+)/)[1]);
  };
  const moved = await sequence();

  const output = await wedding.restore();
  expect(output).toMatch(/gone with their links: নতুন অতিথি\n/);
  expect(output).toMatch(/must answer again: Late Anika\n/);
  expect(output).toMatch(/earlier time or venue: The Walima\n/);
  expect(await wedding.get(walima.path)).toMatchObject({
    open_rsvp: false,
    starts_at: walima.starts_at,
  });
  expect((await wedding.get(akd.path)).called_off_at).not.toBeNull();
  expect(await sequence()).toBeGreaterThan(moved);
  expect((await wedding.get('audit?action=event.called_off')).total).toBe(2);
});

test('whoever was mailed details that a restore takes back is not yet told', async () => {
  const wedding = await liveOn();
  const untold = async ({ id }) =>
    (await wedding.get(`guests?event_id=${id}&change=not_yet_told`)).items
      .map(({ name }) => name)
      .sort();
  const before = await untold(walima);
  await wedding.patch(walima.path, { venue: 'Garden Hall' });
  await wedding.send(['Late Anika']);
  await wedding.drain();
  await wedding.post(`${akd.path}/call-off`);
  const expecting = await untold(akd);
  expect(before).not.toContain('Late Anika');
  expect(expecting).not.toEqual([]);

  await wedding.restore();
  expect(await untold(walima)).toEqual([...before, 'Late Anika'].sort());
  expect(await untold(akd)).toEqual(expecting);
});

test('a deleted event comes back with its opt-outs and team, and without its replaced links', async () => {
  const wedding = await liveOn();
  await wedding.site.submit(held.links['unsubscribe: never used']);
  await replaceLink(wedding, 'Late Chandni');
  await wedding.delete(`${walima.path}?confirm_title=The Walima`);
  await wedding.delete(`${holud.path}?confirm_title=Gaye Holud`);

  expect(await wedding.restore()).toMatch(
    /Deleted since, and back: the event Gaye Holud, the event The Walima, Abdul/,
  );
  expect(await notMailed(wedding)).toContain('রহিমা খাতুন: opt_out');
  expect(await wedding.statusOf(linkOf('Abdul Karim'))).toBe(200);
  expect(await wedding.statusOf(linkOf('Late Chandni'))).toBe(404);
  expect(await wedding.statusOf(`/api/admin/${holud.path}`, held.sessions.co_host)).toBe(200);
  expect((await wedding.get('sender')).pause.reason).toBe('restored');
});

test('deleted guests can be left out, and erased ones return only when that is asked for', async () => {
  const wedding = await liveOn();
  await wedding.delete(guest('Shirin Akter'));
  expect(await wedding.restore({ flags: ['--keep-deleted'] })).toMatch(/left out: Shirin Akter\n/);
  expect(await wedding.statusOf(linkOf('Shirin Akter'))).toBe(404);
  expect(await wedding.statusOf(linkOf('Abdul Karim'))).toBe(200);

  const stopped = await notMailed(wedding);
  await wedding.post('erasure', { confirmation: 'erase all guests' });
  expect(await wedding.restore({ code: 1 })).toMatch(/nothing was changed.*--undo-erasure/);
  expect((await wedding.get('guests')).total).toBe(0);
  await wedding.restore({ flags: ['--undo-erasure'] });
  expect(await wedding.statusOf(linkOf('Abdul Karim'))).toBe(200);
  expect(await notMailed(wedding)).toEqual(stopped);
});

test('households on no list keep their corrections, and what is left out can still be undone', async () => {
  const wedding = await liveOn();
  const add = async (name) =>
    `households/${(await wedding.post('households', { name, email: 'wrong@example.com' })).id}`;
  const [corrected, deleted, undone] = [
    await add('Corrected'),
    await add('Deleted'),
    await add('Undone'),
  ];
  await wedding.delete(undone);
  const file = await wedding.backUp();
  await add('Added');
  await wedding.patch(corrected, { email: 'right@example.com' });
  await wedding.post(`${undone}/restoration`);
  await wedding.delete(deleted);
  await wedding.delete(`${holud.path}?confirm_title=Gaye Holud`);

  const output = await wedding.restore({ file, flags: ['--keep-deleted'] });
  expect(output).toMatch(/gone with their links: Added\n.*deleted again: Undone\n/);
  expect(output).toMatch(/left out: the event Gaye Holud, .*Deleted/);
  expect((await wedding.get(corrected)).email).toBe('right@example.com');
  const link = Object.values(holud.guests)[0].invitation_url;
  expect(await wedding.statusOf(link)).toBe(404);
  const { items } = await wedding.get('deletions');
  expect(items.map(({ kind }) => kind)).toEqual(['event', 'households', 'households']);
  for (const { id } of items) await wedding.post(`deletions/${id}/restoration`);
  expect(await wedding.statusOf(link)).toBe(200);
  expect((await wedding.get(deleted)).name).toBe('Deleted');
});

test('a household on no list, deleted over 30 days ago, is left out and still remembered', async () => {
  const wedding = await liveOn();
  const { id } = await wedding.post('households', { name: 'Unlisted', note: 'Owes us' });
  const file = await wedding.backUp();
  await wedding.delete(`households/${id}`);
  await wedding.db.updateTable('deletion').set({ deleted_at: '2020-01-01' }).execute();
  const stored = () =>
    wedding.db.selectFrom('household').select('note').where('id', '=', id).execute();
  await wedding.restartWith({});
  await expect.poll(stored, PATIENCE).toEqual([{ note: null }]);

  expect(await wedding.restore({ file, flags: ['--keep-deleted'] })).toMatch(
    /left out: Unlisted\n/,
  );
  await expect.poll(stored, PATIENCE).toEqual([{ note: null }]);
  expect((await wedding.get('deletions')).items).toMatchObject([
    { names: ['Unlisted'], can_undo: false },
  ]);
  await wedding.restore({ file });
  expect((await wedding.get(`households/${id}`)).note).toBe('Owes us');
});

test('a household that was erased stays out, with one that was merged into it', async () => {
  const wedding = await liveOn();
  const names = ['Selina Parvin', 'Selena Parveen', 'Shirin Akter', 'Farida Yasmin'];
  const [selina, selena, shirin, farida] = await Promise.all(
    names.map((name) => householdOf(wedding, name)),
  );
  const { deletion_id } = await wedding.delete(shirin);
  const file = await wedding.backUp();
  const [keep_id, merge_id] = [selina, selena].map((path) => path.split('/')[1]);
  await wedding.post('merges', { keep_id, merge_id });
  await wedding.delete(`${selina}?erase=true`);
  await wedding.delete(`deletions/${deletion_id}`);
  await wedding.delete(farida);
  const stored = () =>
    wedding.db.selectFrom('household').select('name').where('name', 'in', names).execute();

  for (const _ of [1, 2]) {
    expect(await wedding.restore({ file })).toMatch(
      /Erased since, and left out: Selena Parveen, Selina Parvin, Shirin Akter\n/,
    );
    expect(await stored()).toEqual([{ name: 'Farida Yasmin' }]);
    expect(await wedding.statusOf(linkOf('Farida Yasmin'))).toBe(200);
  }
  await wedding.restore({ file, flags: ['--undo-erasure'] });
  expect(await stored()).toHaveLength(4);
});

test('a later backup, restored over a stale copy, takes nothing ended from that copy', async () => {
  const wedding = await liveOn();
  const successor = await replaceLink(wedding, 'Farida Yasmin');
  await wedding.delete(`${member('Khala')}/access`);
  await wedding.site.submit(held.links['unsubscribe: never used']);
  await wedding.site.submit(`${held.links['unsubscribe: opted out']}/undo`);
  await wedding.post(`${walima.path}/guests`, { name: 'Added on the server' });
  await wedding.patch(guest('Shirin Akter'), { email: 'right@example.com' });
  const [stopped, team] = [await notMailed(wedding), await wedding.get('team')];
  const file = await wedding.backUp();

  // The stale copy is also unmigrated, as the release before left it.
  const whileStopped = () =>
    loadDump(wedding.site.settings.DATABASE_URL, readBackup(BACKUP), (_db, load) => load());
  expect(await wedding.restore({ file, whileStopped })).not.toMatch(/To see to|could not/);
  expect((await wedding.get(guest('Farida Yasmin'))).invitation_url).toBe(successor);
  expect((await wedding.get(guest('Shirin Akter'))).email).toBe('right@example.com');
  expect(await notMailed(wedding)).toEqual(stopped);
  expect(await wedding.get('team')).toEqual(team);
  expect(await wedding.statusOf('/api/session', held.sessions.co_host)).toBe(401);
  expect((await wedding.get('messages?status=queued')).total).toBe(0);
});

test.each([
  ['has lost its audit log', 'drop table audit_entry', /check each:\n(.*\n)*.*the audit log\n/],
  [
    'has lost its wedding and guests',
    'drop table wedding, place cascade',
    /check each:\n.*replaced links/,
  ],
  [
    'is of a newer version',
    `insert into kysely_migration values ('999_future', '2099'); alter table suppression add future text; alter table event drop open_rsvp`,
    /check each:\n.*call-offs/,
  ],
])('a database that %s gives what it can, and the rest is named', async (_, damage, named) => {
  const wedding = await liveOn();
  const successor = await replaceLink(wedding, 'Farida Yasmin');
  await wedding.site.submit(held.links['unsubscribe: never used']);
  await wedding.delete(`${member('Khala')}/access`);

  expect(
    await wedding.restore({ whileStopped: () => sql.raw(damage).execute(wedding.db) }),
  ).toMatch(named);
  expect((await wedding.get(guest('Farida Yasmin'))).invitation_url).toBe(successor);
  expect(await notMailed(wedding)).toContain('রহিমা খাতুন: opt_out');
  expect(await wedding.statusOf('/api/session', held.sessions.co_host)).toBe(401);
});

test('when the team cannot be read, everyone is signed out', async () => {
  const wedding = await liveOn();
  await wedding.delete(`${member('Gate')}/access`);

  const whileStopped = () => sql`drop table admin_user cascade`.execute(wedding.db);
  expect(await wedding.restore({ whileStopped })).toMatch(/Everyone is signed out/);
  expect(await wedding.statusOf('/api/session', held.sessions.door)).toBe(401);
  await signInToApi(wedding.site);
});

test('nothing of another wedding is carried', async () => {
  const other = await startDawat({ ADMIN_PASSWORD: 'the password of another' });
  const api = await signInToApi(other, { ...OWNER, password: 'the password of another' });
  await setUpWedding(api);
  const cookie = await joinTeam(other, api, { role: 'inviter' });
  await other.kill();

  const settings = { ...atTime(held.opened_at), DATABASE_URL: other.settings.DATABASE_URL };
  const command = spawnDawat(['restore', '--replace', BACKUP], settings);
  expect(await command.exited).toBe(0);
  expect(command.output()).toMatch(/This wedding was not here/);
  const site = await startSite(settings);
  expect(
    (await (await signInToApi(site)).get('/api/admin/team')).items.map(({ id }) => id),
  ).toEqual(seen.team.map(({ id }) => id));
  await expect(callApi(site, `__Host-${cookie}`).get('/api/session')).rejects.toThrow('401');
});

test('a mail to a household still invites it to the events that the backup has', async () => {
  const wedding = await liveOn();
  const { household_id } = await wedding.get(guest('Farida Yasmin'));
  const { ceremony, venue, host_name_1, host_phone } = walima;
  const starts_at = new Date(Date.parse(holud.starts_at) - 3_600_000).toISOString();
  const later = await wedding.post('events', {
    ceremony,
    venue,
    host_name_1,
    host_phone,
    starts_at,
    title_en: 'Added since',
  });
  await wedding.put(`households/${household_id}/events/${later.id}`, {});
  await replaceLink(wedding, 'Farida Yasmin');
  const batch_id = randomUUID();
  await wedding.post('send-batches', {
    ...{ batch_id, household_ids: [household_id], event_ids: [later.id, walima.id] },
    messages: { en: { single: MESSAGE, family: MESSAGE } },
  });
  await wedding.drain();
  const sent = linksIn(wedding.smtp.mails.at(-1).text).find((link) => link.includes('/i/'));

  await wedding.restore();
  expect(await wedding.statusOf(sent)).toBe(200);
  expect((await wedding.get(guest('Farida Yasmin'))).delivery).toBe('invited');
  expect(await wedding.get(`send-batches/${batch_id}`)).toMatchObject({
    event_ids: [walima.id],
    counts: { sent: 1 },
  });
});

test("a backup holds ticks and each person's meal, and an erasure since takes its own", async () => {
  const wedding = await liveOn();
  const meal = await wedding.post(`${walima.path}/questions`, {
    kind: 'choice',
    label_en: 'Dessert',
    is_per_person: true,
    choices: [{ label_en: 'Firni' }, { label_en: 'Jorda' }],
  });
  const [firni, jorda] = meal.choices;
  async function add(name) {
    const { id, members, guests } = await wedding.post('households', {
      name,
      members: [{ name: 'Tuli', is_child: true }],
      guests: [{ event_id: walima.id, max_party_size: 2 }],
    });
    const chosen = { members: { [members[0].id]: firni.id }, unnamed: { [jorda.id]: 1 } };
    const answered = await wedding.put(`guests/${guests[0].id}/rsvp`, {
      status: 'accepted',
      party_size: 2,
      member_ids: [members[0].id],
      person_answers: { [meal.id]: chosen },
    });
    return { id, answered };
  }
  const [kept, erased] = [await add('The Karims'), await add('The Millers')];
  const file = await wedding.backUp();
  await wedding.delete(`households/${erased.id}?erase=true`);
  await wedding.restore({ file });
  expect(await wedding.get(`guests/${kept.answered.id}`)).toEqual(kept.answered);
  const { questions } = (await wedding.get(`${walima.path}/dashboard`)).head_count;
  expect(questions.at(-1).choices).toMatchObject([{ people: 1 }, { people: 1 }]);
});
