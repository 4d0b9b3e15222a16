import { execSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { OWNER, startDawat } from '../testing/dawat.ts';

const NEW = 'a brand new password';
const openPhone = () => openPage({ viewport: { width: 360, height: 740 } });

async function look(page, name) {
  await saveScreenshot(page, name);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityViolations(page)).toEqual([]);
}

async function signIn(page, password) {
  await page.getByLabel('E-mail').fill(OWNER.email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test("the owner resets her password by mail while guests' mail is rehearsed", async () => {
  const smtp = await startSmtpServer();
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Rahima Khatun' });
  const { hostname: host, port } = new URL(smtp.url);
  await api.put('/api/admin/mail-account', {
    provider: 'smtp',
    host,
    port: Number(port),
    user: 'wedding',
    password: 'an app password',
    from: 'wedding@example.com',
  });
  expect((await api.get('/api/session')).rehearsal).toBe(true);

  const phone = await openPhone();
  await phone.goto(`${dawat.url}/admin`);
  await phone.getByRole('link', { name: 'Forgot your password?' }).waitFor();
  await look(phone, 'reset-sign-in');
  await phone.getByRole('link', { name: 'Forgot your password?' }).click();
  await phone.getByRole('button', { name: 'Mail me a link' }).waitFor();
  await phone.getByLabel('E-mail').fill(OWNER.email);
  await phone.getByRole('button', { name: 'Mail me a link' }).click();
  await phone.getByText('a link is on its way').waitFor();
  await look(phone, 'reset-asked');

  const [mail] = await smtp.received(1);
  expect(mail.to).toBe(OWNER.email);
  const [link, token] = /http\S+#(\w+)/.exec(mail.text);
  const scanner = await openPhone();
  await scanner.goto(link);
  await scanner.getByLabel('New password').waitFor();

  await phone.goto(link);
  await phone.getByLabel('New password').fill(NEW);
  await look(phone, 'reset-new-password');
  await phone.getByRole('button', { name: 'Save and sign in' }).click();
  await phone.waitForURL(/\/admin\/?$/);
  await scanner.reload();
  await scanner.getByText('already used').waitFor();
  expect(dawat.output()).not.toContain(token);

  await phone.goto(`${dawat.url}/admin/audit`);
  await phone.getByText('Password reset by mail').waitFor();
  await look(phone, 'audit-subjects');
  await phone.getByRole('link', { name: 'Rahima Khatun' }).first().click();
  await phone.getByRole('dialog').getByText('Rahima Khatun').first().waitFor();

  await phone.evaluate(() => fetch('/api/session', { method: 'DELETE' }));
  for (let guess = 0; guess < 30; guess++)
    await scanner.request.post(`${dawat.url}/api/session`, { data: OWNER });
  await scanner.goto(`${dawat.url}/admin`);
  await signIn(scanner, NEW);
  await scanner.getByText('Too many tries').waitFor();
  await phone.goto(`${dawat.url}/admin/audit`);
  await signIn(phone, NEW);
  await phone.getByText('Password reset by mail').waitFor();
});

test('without mail, the page gives a command that works', async () => {
  const dawat = await startDawat();
  const phone = await openPhone();
  await phone.goto(`${dawat.url}/admin/forgot-password`);
  await phone.getByText('cannot send you a link').waitFor();
  await look(phone, 'reset-without-mail');

  const command = await phone.locator('pre').innerText();
  const env = { PATH: process.env.PATH, DATABASE_URL: dawat.settings.DATABASE_URL };
  execSync(command.replace('you@example.com', OWNER.email), { cwd: tmpdir(), env, input: NEW });
  const data = { ...OWNER, password: NEW };
  expect((await phone.request.post(`${dawat.url}/api/session`, { data })).status()).toBe(200);
});
