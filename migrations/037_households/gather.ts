import { type Kysely, sql } from 'kysely';

/** What a value is called in the shared note, and in the owner's. */
const LABELS = {
  name: ['Other name', 'Name'],
  email: ['Other e-mail', 'E-mail'],
  phone: ['Other phone', 'Phone'],
  postal_address: ['Other postal address', 'Postal address'],
  preferred_locale: ['Other language', 'Language'],
  relative: ['Other relative', 'Relative'],
  known_as: ['Also known as', 'Nickname'],
} as const;
/** What must be shared for invitations to reach the household, whoever could see it before. */
const NEEDED: Field[] = ['name', 'email', 'phone', 'preferred_locale', 'relative'];
const LANGUAGES: Record<string, string> = { en: 'English', bn: 'Bangla' };
const MOST_TAGS = 30;

type Field = keyof typeof LABELS;

interface Guest extends Record<Field | 'note' | 'inviter_id', string | null> {
  person_id: string;
  event: string;
  tags: string[];
  source: string;
  created_at: Date;
  co_hosts: string[];
  has_bounced: boolean;
}

/** Makes one household of the guests who share a `person_id`, and loses none of their values. */
export async function gatherHouseholds(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<Guest>`
    select person_id, name, email, phone, postal_address, preferred_locale, known_as, tags, note,
      inviter_id, source, guest.created_at, title_en as event,
      (select coalesce(name, email) from admin_user where id = inviter_id) as relative,
      array(
        select admin_user_id from role_grant join admin_user on admin_user.id = admin_user_id
        where event_id = event.id and role = 'co_host' and ended_at is null
      ) as co_hosts,
      exists (
        select from suppression where reason = 'hard_bounce'
          and address_hash = address_hash((select address_key from wedding), email)
      ) as has_bounced
    from guest join event on event.id = event_id
    order by guest.created_at, starts_at, guest.id
  `.execute(db);
  const people = new Map<string, Guest[]>();
  for (const row of rows) people.set(row.person_id, [...(people.get(row.person_id) ?? []), row]);

  const columns = sql`id, name, email, phone, postal_address, preferred_locale, known_as, tags, note,
    owner_note, inviter_id, source, created_at`;
  await sql`
    insert into household (${columns}) select ${columns}
    from json_populate_recordset(null::household, ${JSON.stringify([...people.values()].map(gather))})
  `.execute(db);

  // Whoever refused mail at one address must not get it at the household's other one.
  await sql`
    insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
    select wedding_id, address_hash(address_key, household.email), 'opt_out', guest.event_id,
      suppression.created_at
    from guest join household on household.id = person_id and household.email <> guest.email
    cross join wedding
    join suppression on address_hash = address_hash(address_key, guest.email) and reason <> 'hard_bounce'
      and coalesce(suppression.event_id, guest.event_id) = guest.event_id
    on conflict do nothing
  `.execute(db);
}

/** The guests come earliest first. A value is open if every co-host of theirs could already see it. */
function gather(guests: Guest[]): object {
  const coHosts = guests.flatMap(({ co_hosts }) => co_hosts);
  const isOpen = (holds: (guest: Guest) => boolean): boolean =>
    coHosts.every((id) => guests.some((guest) => holds(guest) && guest.co_hosts.includes(id)));
  const notes = { open: new Set<string>(), owners: new Set<string>() };
  function note(
    [shared, owners]: readonly [string, string],
    value: string,
    holds: (guest: Guest) => boolean,
  ): void {
    if (isOpen(holds)) notes.open.add(shared ? `${shared}: ${value}` : value);
    else notes.owners.add(`${owners} for ${guests.find(holds)?.event}: ${value}`);
  }

  function choose(field: Field): Guest | undefined {
    const given = guests.filter((guest) => guest[field] !== null);
    const sameAs = (one: Guest) => (other: Guest) => one[field] === other[field];
    const working = given.filter(({ has_bounced }) => field !== 'email' || !has_bounced);
    const open = field === 'relative' ? given[0] : working.find((guest) => isOpen(sameAs(guest)));
    const chosen = open ?? (NEEDED.includes(field) ? (working[0] ?? given[0]) : undefined);
    for (const guest of given.filter((other) => other[field] !== chosen?.[field])) {
      const value = guest[field] ?? '';
      note(
        LABELS[field],
        (field === 'preferred_locale' && LANGUAGES[value]) || value,
        sameAs(guest),
      );
    }
    return chosen;
  }

  for (const { note: text } of guests)
    if (text) note(['', 'Note'], text, (guest) => guest.note === text);
  const tags: string[] = [];
  for (const tag of new Set(guests.flatMap((guest) => guest.tags))) {
    const holds = (guest: Guest): boolean => guest.tags.includes(tag);
    if (isOpen(holds) && tags.length < MOST_TAGS) tags.push(tag);
    else note(['Tag', 'Tag'], tag, holds);
  }
  const values = (Object.keys(LABELS) as Field[]).map((field) => {
    const column = field === 'relative' ? 'inviter_id' : field;
    return [column, choose(field)?.[column]];
  });
  const { person_id: id, source, created_at } = guests[0] as Guest;
  const [open, owners] = [notes.open, notes.owners].map((lines) => [...lines].join('\n') || null);
  return {
    ...Object.fromEntries(values),
    id,
    source,
    created_at,
    tags,
    note: open,
    owner_note: owners,
  };
}
