import { readdirSync, readFileSync } from 'node:fs';
import { createDatabase } from '@dawat/testing';
import { expect, test } from 'vitest';

const WRITE =
  /(?:insertInto|updateTable|deleteFrom)\('(\w+)|(?:insert into|delete from) (\w+)|\bupdate (\w+)(?: as \w+)?\s+set/g;

/** Pairs such as `guest guests`, for each write in a folder's source. */
function writesIn(folder, subjectOf) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/\.test\.|testing\//.test(file))
    .flatMap((file) =>
      [...readFileSync(`${folder}/${file}`, 'utf8').matchAll(WRITE)].map(
        (match) => `${match.slice(1).join('')} ${subjectOf(file)}`,
      ),
    );
}

test('each table is written by the one subject that the architecture names', async () => {
  const rows = readFileSync('docs/architecture.md', 'utf8').matchAll(
    /^\| `(\w+)` +\|.*\|(.*)\|$/gm,
  );
  const named = [...rows].flatMap(([, subject, tables]) =>
    [...tables.matchAll(/`(\w+)`/g)].map(([, table]) => `${table} ${subject}`),
  );
  const written = new Set([
    ...writesIn('apps/api/src', (file) => file.split('/')[0]),
    ...writesIn('packages/worker/src', () => 'worker'),
  ]);
  expect([...written].sort()).toEqual(named.sort());

  const { db } = await createDatabase();
  const tables = (await db.introspection.getTables()).filter(({ isView }) => !isView);
  expect(['backup', ...named.map((pair) => pair.split(' ')[0])].sort()).toEqual(
    tables.map(({ name }) => name).sort(),
  );
});
