import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@dawat/cluster';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { isRunning, newDataDir, PATIENCE } from '../testing/data-dir.ts';
import { spawnDawat, startDawat, startWorker } from '../testing/dawat.ts';

test('a wedding in a private folder survives kill -9, and the server does not outlive the app', async () => {
  const DATA_DIR = newDataDir(0o700);
  const first = await startDawat({ DATA_DIR });
  const event = await setUpWedding(await signInToApi(first));

  const rival = spawnDawat(['start'], { DATA_DIR, PORT: String(await freePort()) });
  expect(await rival.exited).toBe(1);
  expect(rival.output()).toMatch(/already running on .* Stop it first/);

  await first.kill('SIGKILL');
  const second = await startDawat({ DATA_DIR });
  expect((await (await signInToApi(second)).get('/api/admin/events')).items).toMatchObject([
    { id: event.id },
  ]);

  expect(await second.kill('SIGTERM')).toBe(0);
  await expect.poll(() => isRunning(DATA_DIR), PATIENCE).toBe(false);

  writeFileSync(join(DATA_DIR, 'postgres/data/PG_VERSION'), '9\n');
  const otherMajor = spawnDawat(['start'], { DATA_DIR, PORT: String(await freePort()) });
  expect(await otherMajor.exited).toBe(1);
  expect(otherMajor.output()).toMatch(/PostgreSQL 9\b/);
});

test('an API and a worker that start together share the cluster, which outlives either', async () => {
  const DATA_DIR = newDataDir(0o755);
  const [api, worker] = await Promise.all([
    startDawat({ DATA_DIR }, 'api'),
    startWorker({ DATA_DIR }),
  ]);
  const secondApi = await startDawat({ DATA_DIR }, 'api');
  await api.kill();
  await worker.kill();

  await setUpWedding(await signInToApi(secondApi));
  expect((await fetch(`${secondApi.url}/healthz`)).status).toBe(200);
});
