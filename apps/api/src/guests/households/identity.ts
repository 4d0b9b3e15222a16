// Who is the same guest: the same name with the same phone or address. Imports, links between events
// and the search for possible duplicates all start from here.

import { SELF_DESCRIBED_SOURCES } from '@dawat/domain';

export interface Contacts {
  phone?: string | null;
  email?: string | null;
}

export interface Identity extends Contacts {
  name: string;
  /** Other names by which files know them. */
  spellings?: string[];
}

/** Names compare without case, full stops and the joiners that only shape Bangla letters. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\u200c|\u200d/g, '')
    .replaceAll('’', "'")
    .replace(/[.\s]+/g, ' ')
    .trim();
}

/** The address comes first, since a household shares a phone more often. */
export function contactsOf({ email, phone }: Contacts): string[] {
  return [email, phone].filter((contact) => typeof contact === 'string');
}

export function hasContact({ email, phone }: Contacts): boolean {
  return Boolean(email || phone);
}

/** Anyone can type a name and phone, so these never make someone a self-registered guest or a copy of one. */
export function isRecognisable({ source }: { source: string }): boolean {
  return !SELF_DESCRIBED_SOURCES.includes(source);
}

/** Each name with each contact. Two who share a key are the same guest. */
export function identityKeys(names: string[], contacts: string[]): string[] {
  const keys: string[] = [];
  for (const contact of contacts) for (const name of names) keys.push(`${contact}\n${name}`);
  return keys;
}

/** Finds the same guest among those added, by present contacts alone. The earliest added wins. */
export class Recogniser<Known extends Identity> {
  private readonly byKey = new Map<string, Known>();

  constructor(guests: Known[]) {
    for (const guest of guests) this.add(guest);
  }

  add(guest: Known): void {
    for (const key of keysOf(guest)) if (!this.byKey.has(key)) this.byKey.set(key, guest);
  }

  find(guest: Identity): Known | undefined {
    return keysOf(guest)
      .map((key) => this.byKey.get(key))
      .find(Boolean);
  }
}

function keysOf(guest: Identity): string[] {
  return identityKeys([guest.name, ...(guest.spellings ?? [])].map(nameKey), contactsOf(guest));
}
