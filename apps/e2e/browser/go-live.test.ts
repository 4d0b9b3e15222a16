import { freePort } from '@dawat/cluster';
import { MAIL_TEST_OUTCOMES } from '@dawat/domain';
import { createCertificate, startSesEndpoint, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { joinTeam, setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
  signInAs,
} from '../testing/browser.ts';
import { OWNER, startDawat, startWorker } from '../testing/dawat.ts';
import { startPublicSite } from '../testing/public-site.ts';

const ACCOUNT = '/api/admin/mail-account';
const PASSWORD = 'abcdefghijklmnop';
const FROM = 'family@example.com';

function drive(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    button,
    press: (name) => button(name).click(),
    fill: (label, text) => page.getByLabel(label, { exact: true }).fill(String(text)),
    see: (text) => page.getByText(text).first().waitFor(),
    state: (step, label) =>
      page.getByRole('region', { name: step }).getByText(label, { exact: true }).waitFor(),
    async inspect(name, options = {}) {
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
      await page.evaluate('scrollTo(0, 0)');
      await saveScreenshot(page, `go-live-${name}`, options);
    },
  };
}

/** Takes mail only after STARTTLS and the right password. */
function startStrictServer(certificate) {
  const auth = ({ username, password }) =>
    username === 'family' && password === PASSWORD ? undefined : '535 Bad credentials';
  return startSmtpServer({ auth }, { certificate, isStrict: true });
}

const portOf = (server) => Number(new URL(server.url).port);

const accountAt = (server) => ({
  provider: 'smtp',
  host: '127.0.0.1',
  port: portOf(server),
  user: 'family',
  password: PASSWORD,
  from: FROM,
});

/** An install at a public address with an event and a guest, and its owner's phone at Go live. */
async function startPublic(env = {}) {
  const site = await startPublicSite();
  const dawat = await startDawat({ ...site.env, ...env });
  site.leadsTo = dawat.settings.PORT;
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const guest = { name: 'Rahima Khatun', email: 'rahima@example.com' };
  await api.post(`/api/admin/events/${event.id}/guests`, guest);
  const page = await site.openPhone();
  await signInAs(page, site, api.cookie);
  await page.goto(`${site.url}/admin/go-live`);
  return { site, dawat, api, event, page, ...drive(page) };
}

async function openComposer(page, { url }) {
  await page.goto(`${url}/admin/guests`);
  await page.getByRole('checkbox', { name: /Select.*Rahima/ }).check();
  await page.getByRole('button', { name: /^Send invitation/ }).click();
}

test('on a phone, an empty install gets to a real invitation, which another process sends', async () => {
  const site = await startPublicSite();
  const smtp = await startStrictServer(site.certificate);
  const env = {
    ...site.env,
    ADMIN_EMAIL: '',
    ADMIN_PASSWORD: '',
    SETUP_CODE: 'mango season in dhaka',
  };
  const dawat = await startDawat(env, 'api');
  site.leadsTo = dawat.settings.PORT;
  const worker = await startWorker({ ...dawat.settings, PORT: String(await freePort()) });
  const page = await site.openPhone();
  const { press, fill, see, state, inspect } = drive(page);
  const type = (name, text) => page.getByRole('textbox', { name, exact: true }).fill(text);

  await page.goto(`${site.url}/admin`);
  await page.getByLabel('Set-up code').waitFor();
  await inspect('set-up');
  await fill('Set-up code', env.SETUP_CODE);
  await press('Continue');
  await fill('Your e-mail', OWNER.email);
  await fill('Password', OWNER.password);
  await press('Create account');
  await type("Bride's name", 'Maliha');
  await type("Groom's name", 'Arif');
  await press('Continue');

  await page.getByRole('link', { name: 'Add your first event' }).click();
  await page.getByLabel('Starts').fill('2099-02-12T12:30');
  await type('Event name', 'Walima');
  await type('Venue', 'Lakeside Hall');
  await type('First host', 'Abdul Karim');
  await type('Host phone', '01700000100');
  await press('Save event');
  await page.waitForURL(/guests/);
  await press('Import');
  const buffer = Buffer.from('name,email\nRahima Khatun,rahima@example.com\n');
  await page
    .getByLabel('Guest list file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await press('Import 1 guest');
  await press('Done');
  // So that the test passes at night.
  await dawat.db
    .updateTable('wedding')
    .set({ quiet_hours_start: '00:00', quiet_hours_end: '00:00' })
    .execute();

  await page.goto(`${site.url}/admin`);
  await page.getByRole('main').getByRole('link', { name: 'Go live', exact: true }).click();
  await state('1. Address', 'Press to check');
  await inspect('start');
  await press('Check the address');
  await state('1. Address', 'Leads here');

  await page.getByLabel('Mail provider').selectOption('smtp');
  await fill('Server', '127.0.0.1');
  await fill('Port', portOf(smtp));
  await fill('User name', 'family');
  await fill('Password', 'abcd efgh ijkl mnop ');
  await fill('Send from', FROM);
  await press('Save and test');
  await state('2. Mail', 'Test sent');
  await inspect('connected');

  // Connected, and still a rehearsal.
  await openComposer(page, site);
  await see('A rehearsal: the mails go to the outbox');
  await press('Send 1 invitation');
  await see('Finished: 1 of 1');
  const { token } = await dawat.db.selectFrom('link').select('token').executeTakeFirstOrThrow();
  await page.goto(`${site.url}/i/${token}`);
  await press('Accept with joy');
  await see('You are coming');
  expect(smtp.mails.map(({ to }) => to)).toEqual([OWNER.email]);

  await page.goto(`${site.url}/admin`);
  await page.getByRole('link', { name: 'Get ready to go live' }).click();
  await press('Switch to live');
  await page.getByRole('checkbox', { name: 'Rahima Khatun' }).check();
  await inspect('switch', { fullPage: false });
  await press('Clear 1 answer and go live');
  await state('3. Rehearse', 'Live');
  await page.getByText('Rehearsal.').waitFor({ state: 'detached' });
  const answers = await dawat.db.selectFrom('invitation').select('status').execute();
  expect(answers).toEqual([{ status: 'pending' }]);
  await page.setViewportSize({ width: 1280, height: 900 });
  await inspect('live');

  // The mail is put off until the API is gone, so only the worker can have sent it.
  smtp.script.to = () => '451 Try later';
  await openComposer(page, site);
  await press('Send 1 invitation');
  const real = dawat.db.selectFrom('message_job').select('reason').where('rehearsal', '=', false);
  await expect.poll(() => real.execute()).toEqual([{ reason: 'deferred' }]);
  await dawat.kill('SIGTERM');
  smtp.script.to = undefined;
  await dawat.db
    .updateTable('message_job')
    .set({ run_at: new Date() })
    .where('status', '=', 'queued')
    .execute();

  const [, invitation] = await smtp.received(2);
  expect(invitation).toMatchObject({ to: 'rahima@example.com', isSecure: true });
  expect(invitation.header('from')).toContain(FROM);
  expect(invitation.text).toContain(`${site.url}/i/${token}`);
  expect(dawat.output() + worker.output()).not.toContain(PASSWORD);
}, 400_000);

test('each way in which a mail account fails is told in its own words', async () => {
  const { site, page, press, fill, see, state, inspect } = await startPublic();
  const smtp = await startStrictServer(site.certificate);
  const untrusted = await startStrictServer(createCertificate());
  async function expectOutcome(outcome) {
    await see(MAIL_TEST_OUTCOMES[outcome]);
    await state('2. Mail', outcome === 'sent' ? 'Test sent' : 'Test failed');
  }
  async function tryAccount(changes, outcome) {
    const { host, port, user, password, from } = { ...accountAt(smtp), ...changes };
    const fields = {
      Server: host,
      Port: port,
      'User name': user,
      Password: password,
      'Send from': from,
    };
    for (const [label, text] of Object.entries(fields)) await fill(label, text);
    await press('Save and test');
    await expectOutcome(outcome);
    await press('Change');
  }

  await page.getByLabel('Mail provider').selectOption('smtp');
  await press('Save and test');
  await expect.poll(() => page.getByLabel('Server').getAttribute('aria-invalid')).toBe('true');
  await tryAccount({ password: 'not the password' }, 'wrong_password');
  await tryAccount({ port: await freePort() }, 'blocked_port');
  await tryAccount({ host: 'mistyped.test' }, 'unknown_host');
  await tryAccount({ port: portOf(untrusted) }, 'bad_certificate');
  await tryAccount({ host: 'wedding.test', port: portOf(await startSmtpServer()) }, 'no_starttls');
  smtp.script.from = (address) => (address === FROM ? undefined : '553 Sender not owned by user');
  await tryAccount({ from: 'another@example.com' }, 'sender_refused');
  await press('Cancel');
  await page.reload();
  await expectOutcome('sender_refused');
  await inspect('failed');
  await press('Switch to live');
  await see('The mail account has not passed its test.');
  await press('Not yet');

  // The password is kept for the same server.
  await press('Change');
  await fill('Send from', FROM);
  await press('Save and test');
  await expectOutcome('sent');
  expect(smtp.mails).toHaveLength(1);
});

test('a reload, Back, a failing network and a second tab leave the page true', async () => {
  const { site, api, page, press, fill, see, state, inspect } = await startPublic();
  const smtp = await startStrictServer(site.certificate);

  await page.getByLabel('Mail provider').selectOption('gmail');
  await page.reload();
  await page.getByLabel('App password', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'send an invitation' }).click();
  await page.waitForURL(/guests/);
  await page.goBack();
  await page.getByRole('link', { name: /Get the password from Gmail/ }).waitFor();
  await inspect('gmail');

  await page.getByLabel('Mail provider').selectOption('smtp');
  const fields = {
    Server: '127.0.0.1',
    Port: portOf(smtp),
    'User name': 'family',
    Password: PASSWORD,
    'Send from': FROM,
  };
  for (const [label, text] of Object.entries(fields)) await fill(label, text);
  await page.context().setOffline(true);
  await press('Save and test');
  await page.getByRole('region', { name: '2. Mail' }).getByRole('alert').waitFor();
  await page.context().setOffline(false);
  await press('Save and test');
  await state('2. Mail', 'Test sent');

  const composer = await page.context().newPage();
  await openComposer(composer, site);
  await drive(composer).see('A rehearsal: the mails go to the outbox');
  // It hears of the switch only by being refused.
  await composer.route('**/compose', (route) => route.abort());

  await page.route(`**${ACCOUNT}`, async (route) => {
    if (route.request().method() !== 'PUT') return route.continue();
    await api.put(ACCOUNT, route.request().postDataJSON());
    await route.abort();
  });
  await press('Switch to live');
  await press('Go live');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await state('3. Rehearse', 'Live');
  await page.unrouteAll();

  await drive(composer).press('Send 1 invitation');
  await drive(composer).see('Dawat went live meanwhile. Nothing was sent.');
  await composer.unrouteAll();
  await drive(composer).see('This is no longer a rehearsal.');
  expect(await drive(composer).button('Send 1 invitation').isDisabled()).toBe(true);
  expect((await api.get('/api/admin/messages')).total).toBe(0);
  await composer.close();

  await press('Go back to rehearsing');
  await press('Rehearse again');
  await state('3. Rehearse', 'Rehearsing');
  await see('No mail goes to guests:');
  await api.put(ACCOUNT, { is_live: true });
  await page.getByText('No mail goes to guests:').waitFor({ state: 'detached' });
});

test('a family goes live without mail, connects it later, and gives the password again after a move', async () => {
  const { site, dawat, api, page, press, fill, see, state, inspect } = await startPublic();
  await press('Go live without e-mail');
  await press('Go live');
  await state('3. Rehearse', 'Live, without e-mail');
  await openComposer(page, site);
  await see('Dawat is live without e-mail');

  await api.put(ACCOUNT, accountAt(await startStrictServer(site.certificate)));
  await page.goto(`${site.url}/admin/go-live`);
  await press('Switch to live');
  await press('Go live');
  await state('3. Rehearse', 'Live');

  await dawat.kill();
  await press('Check the address');
  await page.getByRole('region', { name: '1. Address' }).getByRole('alert').waitFor();
  await startDawat({ ...dawat.settings, SECRET_KEY: 'the key of another server' });
  await page.reload();
  await state('2. Mail', 'Needs its password');
  await inspect('moved');
  await press('Enter the password');
  await fill('Password', PASSWORD);
  await press('Save and test');
  await state('2. Mail', 'Test sent');
});

test('a laptop is told how to get online, and a co-host is kept out', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const page = await openAdmin(dawat, '/go-live', { viewport: { width: 360, height: 740 } });
  const { button, press, state, inspect } = drive(page);
  await state('1. Address', 'Guests cannot reach it');
  await press('How to get online');
  expect(await button('Go live without e-mail').isDisabled()).toBe(true);
  await inspect('laptop');

  const credentials = { email: 'mama@example.com', password: OWNER.password };
  await signInAs(
    page,
    dawat,
    await joinTeam(dawat, api, { role: 'co_host', event_ids: [event.id] }, credentials),
  );
  await page.reload();
  await page.getByRole('main').getByRole('alert').waitFor();
  expect(await page.getByText(/Get ready to go live|1\. Address/).count()).toBe(0);
});

test('an account from the environment is shown as fixed, and its test shows the SES sandbox', async () => {
  const ses = await startSesEndpoint();
  ses.script.account = { ProductionAccessEnabled: false, SendingEnabled: true };
  const { page, press, see, state } = await startPublic(ses.env);
  await see('The account is fixed by SES_REGION.');
  await see('This is fixed by SES_REGION.');
  expect(await page.getByRole('button', { name: /Change|Remove|Switch/ }).count()).toBe(0);
  await press('Send me a test');
  await state('2. Mail', 'Test sent');
  await see('The account is in the sandbox');
});

test('a name that dies with the server is warned of, also at the switch', async () => {
  const { page, press, see, state } = await startPublic({
    PUBLIC_URL: 'https://203-0-113-7.sslip.io',
  });
  await state('1. Address', 'Tied to this server');
  await press('How to get a domain');
  await see('Buy a name');
  await press('Check the address');
  await state('1. Address', 'Check failed');
  await press('Go live without e-mail');
  await page.getByRole('dialog').getByText('Get a domain of your own before you send').waitFor();
});
