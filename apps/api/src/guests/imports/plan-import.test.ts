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
  const { rows } = readGuests(readTable(Buffer.from(text)), { phoneRegion: 'BD' });
  const plan = await planImport(rows, list, {});
  const kept = list.map((guest) => plan.updates.find(({ id }) => id === guest.id) ?? guest);
  const added = plan.inserts.map((guest, index) => ({
    ...guest,
    id: `${list.length + index}`,
    rsvp_status: 'pending',
  }));
  return { plan, list: [...kept, ...added] };
}

test('an import accounts for each row, erases nothing, and changes nothing when repeated', () =>
  fc.assert(
    fc.asyncProperty(file, file, async (earlier, cells) => {
      const before = (await importInto([], earlier)).list;
      const { plan, list } = await importInto(before, cells);
      expect(plan.rows.map(({ row }) => row)).toEqual(cells.map((_, index) => index + 2));
      for (const [index, guest] of before.entries()) {
        const erased = Object.keys(guest).filter((field) => guest[field] && !list[index][field]);
        expect(erased).toEqual([]);
      }
      const again = await importInto(list, cells);
      expect(again.plan.rows.filter(({ outcome }) => outcome !== 'unchanged')).toEqual([]);
    }),
    { seed: 2, numRuns: 300 },
  ));
