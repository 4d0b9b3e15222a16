import { expect, test } from 'vitest';
import { joinTeam, setUpWedding, signInToApi, WALIMA } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
  signInAs,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

async function openDoor() {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const holud = await api.post('/api/admin/events', { ...WALIMA, title_en: 'Holud' });
  const add = ({ id }, fields) => api.post(`/api/admin/events/${id}/guests`, fields);
  const family = await add(event, {
    name: 'রহিম উদ্দিন',
    phone: '01700000101',
    invitation_type: 'family',
    max_party_size: 4,
  });
  const page = await openAdmin(dawat, `/door?event_id=${event.id}`, {
    viewport: { width: 360, height: 740 },
  });
  return {
    dawat,
    api,
    page,
    family,
    elsewhere: await add(holud, { name: 'Sumon' }),
    gone: await add(event, { name: 'Farhana' }),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    arrived: async () => (await api.get(`/api/admin/events/${event.id}/summary`)).arrived,
  };
}

/** Puts a canvas in the camera's place. `show` holds a picture before it, or nothing. */
async function simulateCamera(page) {
  await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const pen = canvas.getContext('2d');
    window.held = new Image();
    setInterval(() => {
      pen.fillStyle = '#ccc';
      pen.fillRect(0, 0, 640, 480);
      if (window.held.naturalWidth) pen.drawImage(window.held, 170, 90, 300, 300);
    }, 100);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  });
  return (svg) =>
    page.evaluate((text) => {
      window.held = new Image();
      if (text) window.held.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    }, svg);
}

const codeOf = async (guest) => (await fetch(`${guest.invitation_url}/code.svg`)).text();

test('four scans give four right messages with no reload', async () => {
  const { api, page, family, elsewhere, gone, press, arrived } = await openDoor();
  const [good, other, unknown] = await Promise.all([family, elsewhere, gone].map(codeOf));
  await api.delete(`/api/admin/guests/${gone.id}`);
  await page.getByRole('searchbox').waitFor();
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0),
    );
  const firstLoad = await scripts();
  expect(firstLoad).toBeLessThan(150_000);

  const show = await simulateCamera(page);
  await press('Scan');
  await show(other);
  await page.getByText('This code is for another event: Holud.').waitFor();
  expect(await scripts()).toBeGreaterThan(firstLoad);
  await show(unknown);
  await page.getByText('This code is not known.').waitFor();
  await show(good);
  await page.getByText('On the list.').waitFor();
  await press('Check in 4');
  await expect.poll(arrived, { timeout: 30_000 }).toBe(4);

  await show(unknown);
  await page.getByText('This code is not known.').waitFor();
  await show(good);
  await page.getByText('Already arrived.').waitFor();
  expect(await arrived()).toBe(4);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'door-scan');
});

test('taps made while the network is off survive a reload, and land when it returns', async () => {
  const { api, page, family, press, arrived } = await openDoor();
  await page.getByRole('searchbox').fill('rahim');
  await page.getByRole('button', { name: 'Check in 4' }).waitFor();
  await page.context().setOffline(true);
  await page.getByRole('listitem').getByRole('button', { name: 'One more' }).click();
  await press('Check in 5');
  await press('Add walk-in: 1');
  await page.getByText('5 arrived · pending').waitFor();
  await saveScreenshot(page, 'door-pending');

  const taps = /check-in|walk-ins/;
  await page.route(taps, (route) => route.abort());
  await page.context().setOffline(false);
  await page.reload();
  await page.getByText('Pending: 2.').waitFor();
  expect(await arrived()).toBe(0);
  await page.unroute(taps);
  await page.getByText('6 arrived').waitFor();
  expect(await arrived()).toBe(6);

  await page.getByRole('searchbox').fill('0101');
  await page.getByRole('listitem').getByRole('button', { name: 'One fewer' }).click();
  await page.context().setOffline(true);
  await press('Change to 4');
  await api.post(`/api/admin/guests/${family.id}/check-in`, { arrived: 7 });
  await page.context().setOffline(false);
  await page.getByText('another door recorded 7, so your 4 was not saved').waitFor();
  expect(await arrived()).toBe(8);

  await press('বাংলা');
  await page.getByRole('button', { name: '৭ জন এসেছেন' }).waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'door-bangla');
});

test('a waiting tap passes over a sign-in that may not save it, and lands with the next shift', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const inviter = await joinTeam(dawat, api, { role: 'inviter' });
  const nextShift = await joinTeam(dawat, api, {
    name: 'Chacha',
    role: 'door',
    event_ids: [event.id],
  });
  const page = await openAdmin(dawat, '/door');
  await page.getByText('0 arrived').waitFor();
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Add walk-in: 1' }).click();
  await page.getByText('Pending: 1.').waitFor();

  await signInAs(page, dawat, inviter);
  await page.context().setOffline(false);
  await page.getByText('Pending:').waitFor({ state: 'detached' });
  expect(await page.locator('.unsaved').innerText()).toBe('');

  await signInAs(page, dawat, nextShift);
  await page.reload();
  await page.getByText('1 arrived').waitFor();
});
