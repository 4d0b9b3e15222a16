import { randomInt } from 'node:crypto';
import { writeSheet } from '@dawat/guest-files';

export interface ListedPerson {
  name: string;
  phone: string;
  email: string;
  seats: number;
}

const SYLLABLES = [
  'a ba cha da fa ha ja ka la ma na ra sa sha ta za bir din han mir rul sim tar'.split(' '),
  'আ ক খা গু জা তা দী না ফা ব মা মি র রি লা শা স হা ন্দ ক্ষী দ্দি ল ম'.split(' '),
];

const pick = <Item>(items: Item[]): Item => items[randomInt(items.length)] as Item;

/** New on every run, so that nothing can be tuned to it. Everyone has an address of their own. */
export function inventPeople(count: number): ListedPerson[] {
  const firstPhone = 1_300_000_000 + randomInt(600_000_000);
  return Array.from({ length: count }, (_, index) => {
    const syllables = SYLLABLES[Number(index % 3 === 0)] ?? [];
    const word = (): string =>
      Array.from({ length: randomInt(2, 5) }, () => pick(syllables))
        .join('')
        .replace(/^./, (first) => first.toUpperCase());
    const phone = String(firstPhone + index);
    return {
      name: `${word()} ${word()}`,
      phone: pick([phone, `0${phone}`, `+880 ${phone}`, `0${phone.slice(0, 4)}-${phone.slice(4)}`]),
      email: `guest${phone}@example.com`,
      seats: pick([1, 1, 1, 2, 4, 6]),
    };
  });
}

export function toCsv(people: ListedPerson[]): string {
  const rows = people.map(({ name, phone, email, seats }) => `${name},${phone},${email},${seats}`);
  return ['Name,Mobile,Email,Party size', ...rows].join('\r\n');
}

export const FORMATS = {
  CSV: async (people) => toCsv(people),
  async XLSX(people) {
    const fields = { Name: 'name', Mobile: 'phone', Email: 'email', Seats: 'seats' } as const;
    const columns = Object.entries(fields).map(([heading, field]) => ({
      heading,
      width: 20,
      cell: (person: ListedPerson) => person[field],
    }));
    return new Uint8Array(await writeSheet('xlsx', columns, people));
  },
  vCard: async (people) =>
    people
      .map(
        ({ name, phone, email }) =>
          `BEGIN:VCARD\r\nVERSION:3.0\r\nFN:${name}\r\nTEL;TYPE=CELL:${phone}\r\nEMAIL:${email}\r\nEND:VCARD\r\n`,
      )
      .join(''),
  'Pasted lines': async (people) =>
    people.map(({ name, phone }, index) => `${index + 1}. ${name} ${phone}`).join('\n'),
} satisfies Record<string, (people: ListedPerson[]) => Promise<string | Uint8Array>>;
