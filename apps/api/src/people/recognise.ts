import { type RawBuilder, sql } from 'kysely';
import { nameKey } from './name-key.ts';

export interface Identity {
  name: string;
  imported_name?: string | null;
  phone?: string | null;
  email?: string | null;
}

export const IDENTITY_COLUMNS = [
  'guest.name',
  'guest.imported_name',
  'guest.phone',
  'guest.email',
] as const;

/** A condition on `guest` that leaves only those whom one of these could be. */
export function sharesContactWith(guests: Identity[]): RawBuilder<boolean> {
  // Anyone can type a name and phone, so a self-registered guest is never recognised.
  return sql`(guest.source <> 'self' and (
    guest.phone = any(${guests.flatMap(({ phone }) => phone ?? [])}::text[])
    or guest.email = any(${guests.flatMap(({ email }) => email ?? [])}::text[])
  ))`;
}

/** Finds a guest by the same name with the same phone or address. The earliest added wins. */
export class Acquaintances<Known extends Identity> {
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

/** The address comes first, since a household shares a phone more often. */
function keysOf({ name, imported_name, email, phone }: Identity): string[] {
  const names = (imported_name && imported_name !== name ? [name, imported_name] : [name]).map(
    nameKey,
  );
  return [email, phone].flatMap((contact) =>
    contact ? names.map((key) => `${key}\n${contact}`) : [],
  );
}
