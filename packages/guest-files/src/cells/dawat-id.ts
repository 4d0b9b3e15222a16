import { crc32 } from 'node:zlib';
import type { GuestFields } from '@dawat/domain';

/**
 * The last cell of an exported row. Its seal is a random word and then a checksum of each field, by
 * which an import tells a cell that was edited in the file from one that was corrected on the list.
 */
export interface DawatId {
  guestId: string;
  /** Empty if the cell has none, and then the row is applied like any other file's. */
  seal: string;
}

type Field = keyof GuestFields;

/** Files that are out there rely on this order. */
const SEALED: Field[] = [
  'name',
  'phone',
  'email',
  'preferred_locale',
  'invitation_type',
  'max_party_size',
  'known_as',
  'tags',
  'postal_address',
  'note',
];
const WORD_LENGTH = 5;
const WORDS = 36 ** WORD_LENGTH;
const DAWAT_ID = new RegExp(
  `^([\\da-f-]{36})(?:/([\\da-z]{${WORD_LENGTH * (1 + SEALED.length)},1000}))?$`,
);

/** `more` holds the row's other cells, by any names. */
export function writeDawatId(
  guest: Partial<GuestFields> & { id: string },
  more: object = {},
): string {
  const checksums = [...SEALED.map((field) => guest[field]), ...Object.entries(more)].map(
    checksumOf,
  );
  return `${guest.id}/${wordOf(Math.floor(Math.random() * WORDS))}${checksums.join('')}`;
}

export function readDawatId(cell = ''): DawatId | undefined {
  const [, guestId, seal = ''] = DAWAT_ID.exec(cell) ?? [];
  return guestId ? { guestId, seal } : undefined;
}

export function isAsExported({ seal }: DawatId, field: string, value: unknown): boolean {
  const at = SEALED.indexOf(field as Field);
  if (at >= 0) return seal.startsWith(checksumOf(value), WORD_LENGTH * (1 + at));
  return seal.includes(checksumOf([field, value]), WORD_LENGTH * (1 + SEALED.length));
}

function checksumOf(value: unknown): string {
  return wordOf(crc32(JSON.stringify(value ?? null)) % WORDS);
}

function wordOf(number: number): string {
  return number.toString(36).padStart(WORD_LENGTH, '0');
}
