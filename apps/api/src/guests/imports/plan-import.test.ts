import { readGuests, readTable } from '@dawat/guest-files/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planImport } from './plan-import.ts';

// Few values, so that rows often share a name or a contact.
const file = fc.array(
  fc.tuple(
    fc.constantFrom('Karim', 'karim', 'রহিমা'),
    fc.constantFrom('', '', '01700000101', '01700000102', '01700000103', '0170'),
    fc.constantFrom('', '', 'a@example.com', 'b@example.com'),
    fc.constantFrom('', '1', '3'),
    fc.constantFrom('', 'single', 'family'),
    fc.constantFrom('', 'office', 'Sylhet'),
  ),
  { minLength: 1, maxLength: 8 },
);

async function importInto(list, cells) {
  const text = ['Name,Phone,Email,Seats,Type,Tags', ...cells].join('\n');
  const file = readGuests(readTable(Buffer.from(text)), { phoneRegion: 'BD' });
  const plan = await planImport({ file, defaults: {}, events: [{ id: 'walima' }] }, list);
  const after = new Map(list.map((household) => [household.id, household]));
  for (const { household, changes, joins, records } of plan.households) {
    after.set(household.id, {
      ...household,
      values: { ...household.values, ...changes },
      places: [...household.places, ...joins.map((event_id) => ({ event_id }))],
      records: [...household.records, ...records],
    });
  }
  return { plan, list: [...after.values()] };
}

test('an import accounts for each row, erases nothing, and changes nothing when repeated', () =>
  fc.assert(
    fc.asyncProperty(file, file, async (earlier, cells) => {
      const before = (await importInto([], earlier)).list;
      const { plan, list } = await importInto(before, cells);
      expect(plan.rows.map(({ row }) => row)).toEqual(cells.map((_, index) => index + 2));
      for (const [index, { values }] of before.entries()) {
        expect(Object.keys(values).filter((key) => !list[index].values[key])).toEqual([]);
      }
      const again = await importInto(list, cells);
      expect(again.plan.rows.filter(({ outcome }) => outcome !== 'unchanged')).toEqual([]);
    }),
    { seed: 2, numRuns: 1000 },
  ));
