import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { loadDump } from '@dawat/db';
import { createDatabase, startSmtpServer } from '@dawat/testing';
import { describe, expect, test } from 'vitest';
import { readBackup } from '../../cli/src/backups/read-backup.ts';
import { callApi } from '../testing/admin-api.ts';
import { spawnDawat } from '../testing/dawat.ts';
import { readWedding } from '../testing/stored/read-wedding.ts';
import { atTime, startSite } from '../testing/stored/site.ts';

const STORED = join(import.meta.dirname, '../fixtures/stored');
const FORMATS = readdirSync(STORED).filter((name) => name.startsWith('format-'));

describe.each(FORMATS)('a wedding stored in %s', (format) => {
  const backup = join(STORED, format, 'wedding.sql.gz');
  const readJson = (name) => JSON.parse(readFileSync(join(STORED, format, name), 'utf8'));
  const held = readJson('held.json');

  async function prepare() {
    const [{ url }, smtp] = await Promise.all([createDatabase({ empty: true }), startSmtpServer()]);
    return { smtp, settings: { ...atTime(held.opened_at), ...smtp.env, DATABASE_URL: url } };
  }

  async function expectWhole(site, smtp) {
    const expected = readJson('seen.json');
    (await import(join(STORED, format, 'since.ts'))).amend(expected);
    expect(await readWedding(site, smtp, held)).toMatchObject(expected);
  }

  test('has rows in every table', () => {
    const script = gunzipSync(readFileSync(backup)).toString();
    const named = (pattern) => [...script.matchAll(pattern)].map(([, table]) => table).sort();
    const tables = named(/^CREATE TABLE (\S+)/gm);
    expect(tables).toContain('public.wedding');
    expect(named(/^COPY (\S+) .*\n(?!\\\.$)/gm)).toEqual(tables);
  });

  test('opens whole when Dawat starts on its database', async () => {
    const { smtp, settings } = await prepare();
    await loadDump(settings.DATABASE_URL, readBackup(backup), (_db, load) => load());

    await expectWhole(await startSite(settings), smtp);
  });

  test('opens whole when a first run starts from its backup', async () => {
    const { smtp, settings } = await prepare();
    const SETUP_CODE = 'mango tree by the pond';
    const site = await startSite({ ...settings, SETUP_CODE, ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
    const response = await fetch(`${site.url}/api/setup/backup`, {
      method: 'POST',
      headers: { 'setup-token': SETUP_CODE },
      body: readFileSync(backup),
    });
    expect(response.status, await response.text()).toBe(200);
    await callApi(site, held.sessions.owner).delete('/api/admin/sender/pause');

    await expectWhole(site, smtp);
  });

  test('opens whole when its backup is restored', async () => {
    const { smtp, settings } = await prepare();
    const restore = spawnDawat(['restore', backup], settings);
    expect(await restore.exited, restore.output()).toBe(0);
    const site = await startSite(settings);
    await callApi(site, held.sessions.owner).delete('/api/admin/sender/pause');

    await expectWhole(site, smtp);
  });
});
