import { readFileSync } from 'node:fs';
import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../../testing/app.ts';
import { startImporting } from './testing/importing.ts';

const FAMILY = readFileSync(new URL('testing/family.xlsx', import.meta.url));
const countsOf = ({ events }) => events.map(({ title, created }) => `${title} ${created}`);

async function startWith(...titles) {
  const app = await startImporting();
  const events = [];
  for (const title_en of titles) {
    const ceremony = title_en === 'Party' ? 'other' : title_en.toLowerCase();
    events.push(await createEvent(app.db, { ceremony, title_en, title_bn: null }));
  }
  return { ...app, events };
}

test('a sheet for each event is imported in one go, with rows as each sheet numbers them', async () => {
  const { upload } = await startWith('Holud', 'Mehedi', 'Wedding');
  const { body } = await upload(FAMILY);
  expect(countsOf(body)).toEqual(['Holud 11', 'Mehedi 3', 'Wedding 4', 'Walima 4']);
  expect(body.problems).toMatchObject([{ sheet: 'Holud', row: 13, field: 'phone' }]);
  expect(body.rows.at(-1)).toMatchObject({
    sheet: 'Walima',
    row: 6,
    guest: { name: 'Omar Faruk' },
  });
  expect((await upload(FAMILY)).body).toMatchObject({ created: 0, updated: 0 });
});

test('a script maps a sheet that has no event, or imports one sheet', async () => {
  const { upload, events } = await startWith('Party');
  const { body } = await upload(FAMILY, {
    preview: true,
    answers: { 'sheet:Mehedi': events[0].id },
  });
  expect(countsOf(body)).toEqual(['Party 3', 'Walima 4']);
  expect(body.problems.map(({ sheet }) => sheet)).toEqual(['Holud', 'Wedding']);
  expect(countsOf((await upload(FAMILY, { sheet: 'Holud' })).body)).toEqual(['Walima 11']);
  expect(refusedFields(await upload(FAMILY, { answers: { 'sheet:Walima': 'none' } }))).toEqual([
    'file',
  ]);
});

test("a co-host's workbook fills only her events, and she is told of no other", async () => {
  const { upload, signInAs, event, events } = await startWith('Holud');
  const as = await signInAs('co_host', [event]);
  const { body } = await upload(FAMILY, { as });
  expect(countsOf(body)).toEqual(['Walima 4']);
  expect(JSON.stringify(body)).not.toContain(events[0].id);
  const refused = await upload(FAMILY, { as, answers: { 'sheet:Holud': events[0].id } });
  expect(refusedFields(refused)).toEqual(['answers.sheet:Holud']);
});
