import { expect, test } from 'vitest';
import { callApi, joinTeam, setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { addDeskGuests, PHONE } from '../testing/desk.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const press = (page, name) => button(page, name).click();
const clashOn = (page) => page.getByRole('alert').filter({ hasText: 'Not saved yet' });
const closed = (page) => page.getByRole('dialog').waitFor({ state: 'hidden' });
const saved = (page) => page.getByText('Saved.', { exact: true }).last().waitFor();

async function start(fields) {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, fields);
  const [guest] = await addDeskGuests(api, event, 1);
  /** The second tab is a phone's width. */
  async function openTwice(path) {
    const one = await openAdmin(dawat, path);
    const two = await one.context().newPage();
    await two.setViewportSize(PHONE.viewport);
    await two.goto(one.url());
    return [one, two];
  }
  const paths = {
    eventPath: `/api/admin/events/${event.id}`,
    guestPath: `/api/admin/guests/${guest.id}`,
  };
  return { dawat, api, event, guest, openTwice, ...paths };
}

async function expectUsable(page, name) {
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, name, { fullPage: false });
}

/** The next save reaches the server, and its reply never comes back. */
async function loseReply(page, url, save) {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await save();
  await page.getByText(/could not be reached|No connection/).waitFor();
}

test("two tabs' lump sums both stay, and a lost reply counts nobody twice", async () => {
  const { api, event, eventPath, openTwice } = await start();
  const [one, two] = await openTwice(`/events/${event.id}/dashboard`);
  const sums = async () => (await api.get(`${eventPath}/dashboard`)).head_count.lump_sums;
  for (const [page, name, heads] of [
    [one, "Groom's party", '150'],
    [two, 'Drivers', '30'],
  ]) {
    await press(page, 'Add lump sums');
    await field(page, 'Name of lump sum 1').fill(name);
    await field(page, 'People in lump sum 1').fill(heads);
  }
  await press(one, 'Save');
  await closed(one);
  await press(two, 'Save');
  await closed(two);
  const both = [
    { name: "Groom's party", heads: 150 },
    { name: 'Drivers', heads: 30 },
  ];
  expect(await sums()).toEqual(both);

  await press(two, 'Edit lump sums');
  await press(two, 'Add another');
  await field(two, 'Name of lump sum 3').fill('Band');
  await field(two, 'People in lump sum 3').fill('5');
  await loseReply(two, '**/lump-sums', () => press(two, 'Save'));
  await field(two, 'People in lump sum 3').fill('6');
  await press(two, 'Save');
  await closed(two);
  expect(await sums()).toEqual([...both, { name: 'Band', heads: 6 }]);

  await press(two, 'Edit lump sums');
  await field(two, 'People in lump sum 1').fill('180');
  await api.put(`${eventPath}/lump-sums`, {
    lump_sums: (await sums()).with(0, { name: 'Borjatri', heads: 150 }),
  });
  await press(two, 'Save');
  expect(await clashOn(two).innerText()).toContain('Theirs: Borjatri 150, Drivers 30, Band 6');
  await expectUsable(two, 'clash-lump-sums');
  await press(two, 'Save mine');
  await closed(two);
  expect((await sums()).map(({ heads }) => heads)).toEqual([180, 30, 6]);
});

test('wedding settings merge, and a field that both changed waits for a choice', async () => {
  const { api, openTwice } = await start();
  const [one, two] = await openTwice('/settings');
  await field(two, 'Address for replies').fill('two@example.com');
  await field(two, 'English, single').fill('Do come.');
  await field(one, 'Address for replies').fill('one@example.com');
  await field(one, 'English, family').fill('Bring everyone.');
  await press(one, 'Save');
  await saved(one);

  await press(two, 'Save');
  expect(await clashOn(two).innerText()).toContain(
    'Address for replies\nTheirs: one@example.com\nYours: two@example.com',
  );
  expect(await button(two, 'Save').isDisabled()).toBe(true);
  await expectUsable(two, 'clash-wedding');
  await press(two, 'Keep theirs');
  await press(two, 'Save');
  await saved(two);
  expect(await api.get('/api/admin/wedding')).toMatchObject({
    host_email: 'one@example.com',
    invitation_messages: { en: { single: 'Do come.', family: 'Bring everyone.' } },
  });
  expect(await two.getByText('There are unsaved changes.').count()).toBe(0);
});

test("a guest's note and answer are replaced only once they have been shown", async () => {
  const { api, event, guest, guestPath, openTwice } = await start();
  const [one, two] = await openTwice(`/guests?event_id=${event.id}`);
  for (const [page, note] of [
    [one, 'Needs a wheelchair'],
    [two, 'Comes late'],
  ]) {
    await page.getByText(guest.name).first().click();
    await field(page, 'Note').fill(note);
  }
  await press(two, 'Record an answer');
  await two.getByLabel('How many are coming').fill('2');
  await field(one, 'Known as').fill('Boro Mama');
  await press(one, 'Save household');
  await closed(one);
  await api.put(`${guestPath}/rsvp`, { status: 'declined' });

  await press(two, 'Save answer');
  expect(await clashOn(two).innerText()).toContain('Theirs: Declined\nYours: Coming');
  await press(two, 'Keep theirs');

  await press(two, 'Save household');
  expect(await clashOn(two).innerText()).toContain('Theirs: Needs a wheelchair\nYours: Comes late');
  await press(two, 'Save household');
  await saveScreenshot(two, 'clash-guest', { fullPage: false });
  expect((await api.get(guestPath)).note).toBe('Needs a wheelchair');
  await field(two, 'Note').fill('Needs a wheelchair. Comes late');
  await press(two, 'Save mine');
  await closed(two);
  expect(await api.get(guestPath)).toMatchObject({
    note: 'Needs a wheelchair. Comes late',
    known_as: 'Boro Mama',
    rsvp_status: 'declined',
  });
});

test("a question keeps another's new choice, and asks for a reworded choice's Bangla", async () => {
  const { dawat, api, event, eventPath } = await start();
  const { id, choices } = await api.post(`${eventPath}/questions`, {
    kind: 'choice',
    label_en: 'Meal',
    choices: [{ label_en: 'Beef', label_bn: 'গরু' }, { label_en: 'Fish' }],
  });
  const page = await openAdmin(dawat, `/events/${event.id}`, PHONE);
  await press(page, 'Edit Meal');
  await field(page, 'Choice 1').fill('Mutton');
  await page.getByText('This was written for “Beef”').waitFor();
  await saveScreenshot(page, 'question-outdated', { fullPage: false });
  await api.put(`/api/admin/questions/${id}`, {
    label_en: 'Meal',
    choices: [...choices.map(({ answer_count, ...choice }) => choice), { label_en: 'Dal' }],
  });
  await press(page, 'Save question');
  await page.getByText('Mutton · Fish · Dal').waitFor();
  await page.getByText('Needs new Bangla').waitFor();

  await press(page, 'Edit Meal');
  await page.getByText('It used to say “গরু”').waitFor();
  await field(page, 'Choice 1 in Bangla').fill('খাসি');
  await press(page, 'Save question');
  await page.getByText('Needs new Bangla').waitFor({ state: 'hidden' });
});

test("leave to erase a choice's answers survives another's edit of the question", async () => {
  const { dawat, api, event, eventPath, guestPath } = await start();
  const typed = ['Beef', 'Fish', 'Dal'].map((label_en) => ({ label_en }));
  const question = { label_en: 'Meal', choices: typed };
  const { id, choices } = await api.post(`${eventPath}/questions`, { kind: 'choice', ...question });
  await api.put(`${guestPath}/rsvp`, {
    status: 'accepted',
    party_size: 1,
    answers: { [id]: choices[0].id },
  });
  const page = await openAdmin(dawat, `/events/${event.id}`);
  await press(page, 'Edit Meal');
  await press(page, 'Remove choice 1');
  await press(page, 'Save question');
  await page.getByText("erases 1 guest's answer").waitFor();
  const kept = choices.map(({ answer_count, ...choice }) => choice);
  await api.put(`/api/admin/questions/${id}`, { label_en: 'Dinner', choices: kept });
  await press(page, 'Save and erase');
  await closed(page);
  expect((await api.get(`${eventPath}/questions`)).items).toMatchObject([
    { label_en: 'Dinner', choices: typed.slice(1) },
  ]);
});

test('renaming a co-host gives back no event that was taken away meanwhile', async () => {
  const { dawat, api, event } = await start();
  const holud = await setUpWedding(api, { title_en: 'Holud' });
  await api.post('/api/admin/team', {
    name: 'Shirin',
    role: 'co_host',
    event_ids: [event.id, holud.id],
  });
  const member = async () => (await api.get('/api/admin/team')).items[0];
  const page = await openAdmin(dawat, '/team');
  await page.getByRole('button', { name: 'Change' }).click();
  await field(page, 'Name').fill('Shirin Khala');
  await api.patch(`/api/admin/team/${(await member()).id}`, { event_ids: [holud.id] });
  await press(page, 'Save');
  await closed(page);
  expect(await member()).toMatchObject({ name: 'Shirin Khala', event_ids: [holud.id] });
});

test("the desk shows a relative's newer number and answer before replacing them, in Bangla too", async () => {
  const { dawat, api, guestPath } = await start();
  const relative = callApi(dawat, await joinTeam(dawat, api, { role: 'inviter' }));
  await api.patch(guestPath, { inviter_id: (await api.get('/api/admin/team')).items[0].id });
  const page = await openAdmin(dawat, '/desk', PHONE);
  await page.getByText('Number, language and seats').click();
  await page.getByLabel('Seats').fill('6');
  await relative.patch(guestPath, { phone: '01700000300' });
  await loseReply(page, `**${guestPath}`, () => press(page, 'Save'));
  await press(page, 'Save');
  await saved(page);
  expect(await api.get(guestPath)).toMatchObject({ phone: '+8801700000300', max_party_size: 6 });

  await page.getByLabel('Phone').fill('01700000400');
  await relative.patch(guestPath, { phone: '01700000500' });
  await press(page, 'Save');
  expect(await clashOn(page).innerText()).toContain('+8801700000500');
  expect(await page.getByLabel('Phone').inputValue()).toBe('01700000400');
  await press(page, 'Save mine');
  await saved(page);
  expect((await api.get(guestPath)).phone).toBe('+8801700000400');

  await press(page, 'বাংলা');
  await page.getByText('উত্তর:').click();
  await relative.put(`${guestPath}/rsvp`, { status: 'accepted', party_size: 3 });
  await press(page, 'আসছেন না');
  expect(await page.getByRole('alert').innerText()).toContain('এখন আছে: আসছেন, ৩');
  await expectUsable(page, 'clash-desk');
  await press(page, 'ওটাই থাকুক');
  expect((await api.get(guestPath)).party_size).toBe(3);
});

const PLACE = { venue_bn: 'লেকসাইড হল', map_url: 'https://maps.example/lakeside' };

test('a new venue hides the old Bangla and map from guests, and the editor asks for them', async () => {
  const { api, event, guest, eventPath, openTwice } = await start(PLACE);
  await api.put(`/api/admin/guests/${guest.id}/rsvp`, { status: 'accepted', party_size: 1 });
  const [stale, page] = await openTwice(`/events/${event.id}`);
  await field(stale, 'Venue in Bangla').fill('লেকসাইড মিলনায়তন');
  await press(stale, 'Save');
  await stale.getByText('Change the English too').waitFor();
  await saveScreenshot(stale, 'translation-ahead', { fullPage: false });
  await stale.getByLabel('The English is still right').check();

  await field(page, 'Venue').fill('Garden Hall');
  await page.getByText('This link was for “Lakeside Hall”').scrollIntoViewIfNeeded();
  await expectUsable(page, 'translation-outdated');
  await api.patch(eventPath, { dress_code: 'Ivory' });
  await press(page, 'Save');
  await press(page, 'Save the change');
  await saved(page);
  await expect.poll(() => page.evaluate('document.activeElement.dataset.path')).toBe('venue_bn');
  const html = await (await fetch(guest.invitation_url)).text();
  expect(html).toContain('query=Garden');
  expect(html).not.toMatch(/লেকসাইড|maps\.example/);

  await press(stale, 'Save');
  await press(stale, 'Save the change');
  expect(await clashOn(stale).innerText()).toContain('Theirs: Garden Hall\nYours: Lakeside Hall');
  await saveScreenshot(stale, 'clash-event', { fullPage: false });

  await page.reload();
  await page.getByText('The old one was for “Lakeside Hall”').scrollIntoViewIfNeeded();
  await expectUsable(page, 'translation-missing');
  await field(page, 'Venue in Bangla').fill('গার্ডেন হল');
  await press(page, 'Use the old one again');
  await press(page, 'Save');
  await saved(page);
  expect(await api.get(eventPath)).toMatchObject({
    ...PLACE,
    venue_bn: 'গার্ডেন হল',
    dress_code: 'Ivory',
  });
});

test('a corrected spelling keeps what is ticked as still right, though the reply is lost', async () => {
  const { dawat, api, event, eventPath } = await start(PLACE);
  const page = await openAdmin(dawat, `/events/${event.id}`);
  await field(page, 'Venue').fill('Lake Side Hall');
  await page.getByLabel('It is still right').last().check();
  await loseReply(page, `**${eventPath}`, () => press(page, 'Save'));
  await press(page, 'Save');
  await saved(page);
  expect(await api.get(eventPath)).toMatchObject({
    ...PLACE,
    venue: 'Lake Side Hall',
    venue_bn: null,
  });
});

const STREET = { ...PLACE, address: '12 Lake Road', address_bn: '১২ লেক রোড' };

test('a new venue waits for its address, and a corrected spelling takes one tick', async () => {
  const { dawat, api, event, eventPath } = await start(STREET);
  const page = await openAdmin(dawat, `/events/${event.id}`, PHONE);
  await field(page, 'Venue').fill('Lake Side Hall');
  await press(page, 'Save');
  await page.getByText('Change the address, or tick').waitFor();
  await page.getByText('Is the address still right?').scrollIntoViewIfNeeded();
  await expectUsable(page, 'address-in-doubt');
  expect((await api.get(eventPath)).venue).toBe('Lakeside Hall');
  await page.getByLabel('It is still right').first().check();
  await press(page, 'Save');
  await saved(page);
  expect(await api.get(eventPath)).toMatchObject({ ...STREET, venue: 'Lake Side Hall' });

  // Another hall in the same building: the street says nothing for the venue's Bangla.
  await field(page, 'Venue').fill('Garden Hall');
  await page.getByLabel('It is still right').nth(1).check();
  await press(page, 'Save');
  await expect.poll(() => api.get(eventPath)).toMatchObject({ ...STREET, venue_bn: null });

  expect((await api.patch(eventPath, { venue: 'Rose Hall' })).address).toBe(STREET.address);
});

const ROSE = { Venue: 'Rose Hall', Address: '5 Hill Road' };
test.each([
  {
    choice: 'Keep theirs',
    theirs: { venue: 'Garden Hall' },
    typed: { ...ROSE, 'Address in Bangla': '৫ হিল রোড', 'Map link': 'https://maps.example/rose' },
    result: { ...STREET, venue: 'Garden Hall', venue_bn: null, map_url: null },
  },
  {
    choice: 'Save mine',
    theirs: { address: '9 Park Road', venue_bn: 'লেকসাইড মিলনায়তন' },
    typed: ROSE,
    result: {
      venue: 'Rose Hall',
      address: '5 Hill Road',
      venue_bn: null,
      address_bn: null,
      map_url: null,
    },
  },
  {
    choice: 'Save mine',
    theirs: { venue: 'Garden Hall', venue_bn: 'গার্ডেন হল', map_url: 'https://maps.example/garden' },
    typed: { Address: '5 Hill Road' },
    result: {
      venue: 'Lakeside Hall',
      venue_bn: PLACE.venue_bn,
      address: '5 Hill Road',
      map_url: null,
    },
  },
  {
    choice: 'Keep theirs',
    theirs: { starts_at: '2099-02-10T19:30', host_name_1: 'Selim Khan' },
    typed: { Ends: '2099-02-14T23:00', 'Host phone': '01700000900' },
    result: { ends_at: null, host_name_1: 'Selim Khan', host_phone: '+8801700000100' },
  },
])(
  '"$choice" mixes no place, time or hosts with $theirs',
  async ({ choice, theirs, typed, result }) => {
    const { dawat, api, event, eventPath } = await start(STREET);
    const page = await openAdmin(dawat, `/events/${event.id}`, PHONE);
    await field(page, 'Dress code').fill('Ivory');
    for (const [name, text] of Object.entries(typed)) await field(page, name).fill(text);
    await api.patch(eventPath, theirs);
    await press(page, 'Save');
    await clashOn(page).waitFor();
    await expectUsable(page, `clash-${Object.keys(theirs).join('-')}`);
    await press(page, choice);
    if (choice === 'Keep theirs') await press(page, 'Save');
    await saved(page);
    expect(await api.get(eventPath)).toMatchObject({ ...result, dress_code: 'Ivory' });
  },
);
