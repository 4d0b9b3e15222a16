import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('links start with the listening address unless PUBLIC_URL is set', () => {
  expect(readSettings({ PUBLIC_URL: '' }).publicUrl).toBe('http://127.0.0.1:3000');
  expect(readSettings({ HOST: '::1', PORT: '8080' }).publicUrl).toBe('http://[::1]:8080');
  expect(readSettings({ PUBLIC_URL: 'https://Dawat.example/' }).publicUrl).toBe(
    'https://dawat.example',
  );
});

test('every bad setting is named at once, without its value', () => {
  const read = () =>
    readSettings({
      PORT: '30x',
      PUBLIC_URL: 'https://example.com/wedding',
      DATABASE_URL: 'mysql://user:secret@db/dawat',
      ADMIN_EMAIL: 'owner@example.com',
    });
  expect(read).toThrow(/^PORT: .*\nPUBLIC_URL: .*\nDATABASE_URL: .*\nADMIN_PASSWORD: .*$/);
  expect(read).not.toThrow('secret');
});

test('TRUST_PROXY takes addresses and ranges, and nothing that would trust everyone', () => {
  const read = (TRUST_PROXY) => readSettings({ TRUST_PROXY }).trustProxy;
  expect(read('')).toBeUndefined();
  expect(read('127.0.0.1, 10.0.0.0/8,fd00::/64')).toEqual(['127.0.0.1', '10.0.0.0/8', 'fd00::/64']);
  for (const typed of ['true', '1', '0.0.0.0/0', '10.0.0.0/33', '::1/129', '10.0.0.1,']) {
    expect(() => read(typed)).toThrow(/^TRUST_PROXY: /);
  }
});

test('a set-up code needs twelve letters or digits, and its refusal does not repeat it', () => {
  expect(readSettings({ SETUP_CODE: 'Mango-tree 1987' }).setupCode).toBe('mangotree1987');
  expect(() => readSettings({ SETUP_CODE: 'mango - - - - tree' })).toThrow(
    /^SETUP_CODE: Use 12 to 200 letters or digits, such as four words.$/,
  );
});

test("Render's address is used until the family names a domain", () => {
  const RENDER_EXTERNAL_URL = 'https://dawat-ab12.onrender.com';
  expect(readSettings({ RENDER_EXTERNAL_URL }).publicUrl).toBe(RENDER_EXTERNAL_URL);
  const PUBLIC_URL = 'https://wedding.example';
  expect(readSettings({ RENDER_EXTERNAL_URL, PUBLIC_URL }).publicUrl).toBe(PUBLIC_URL);
});

test("the blueprint's settings are valid, and the image can back its database up", () => {
  const blueprint = readFileSync('render.yaml', 'utf8');
  const values = [...blueprint.matchAll(/key: (\w+)\n +value: (.+)/g)].map((pair) => pair.slice(1));
  expect(readSettings(Object.fromEntries(values))).toMatchObject({
    dataDir: /mountPath: (.+)/.exec(blueprint)[1],
    trustProxy: expect.arrayContaining(['10.0.0.0/8']),
    proxyHeader: 'cf-connecting-ip',
  });
  const [, major] = /postgresMajorVersion: "(\d+)"/.exec(blueprint);
  expect(readFileSync('Dockerfile', 'utf8')).toContain(`ARG POSTGRES_MAJOR=${major}\n`);
});
