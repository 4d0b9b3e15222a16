import { type Kysely, sql } from 'kysely';

/** Each translation with the fields that it was written for. */
const TRANSLATIONS = [
  ['event', 'title_bn', ['title_en']],
  ['event', 'venue_bn', ['venue']],
  ['event', 'address_bn', ['address']],
  ['event', 'map_url', ['venue', 'address']],
  ['wedding', 'bride_name_bn', ['bride_name']],
  ['wedding', 'groom_name_bn', ['groom_name']],
] as const;

type Translation = (typeof TRANSLATIONS)[number];

interface Outdated {
  id: string;
  text: string;
  /** When an original was first edited without it. */
  since: Date;
  /** The time and place that then ended. */
  old_details: Record<string, string | null> | null;
  row: Record<string, string | null>;
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table wedding add column earlier_texts jsonb not null default '{}';
    alter table event add column earlier_texts jsonb not null default '{}';
    alter table question add column earlier_texts jsonb not null default '{}';
  `.execute(db);
  for (const translation of TRANSLATIONS) {
    for (const outdated of await findOutdated(db, translation)) {
      await setAside(db, translation, outdated);
    }
  }
}

/** Loses the texts that are set aside, since older code would show them to guests. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table wedding drop column earlier_texts;
    alter table event drop column earlier_texts;
    alter table question drop column earlier_texts;
  `.execute(db);
}

/** The audit log names the fields of each edit, so it shows an original edited after its translation. */
async function findOutdated(
  db: Kysely<unknown>,
  [table, field, originals]: Translation,
): Promise<Outdated[]> {
  const { rows } = await sql<Outdated>`
    with edit as (
      select coalesce(event_id, subject_id) as id, sequence, at, details -> 'fields' as fields
      from audit_entry where action = ${`${table}.updated`}
    )
    select distinct on (t.id) t.id, ${sql.ref(field)} as text, edit.at as since, to_json(t) as row, (
      select old_details from event_change
      where event_id = t.id and changed_at >= edit.at order by changed_at limit 1
    )
    from ${sql.table(table)} t join edit using (id)
    where ${sql.ref(field)} is not null and fields ?| ${[...originals]}::text[] and not exists (
      select from edit later
      where later.id = t.id and later.sequence >= edit.sequence and later.fields ? ${field}
    )
    order by t.id, edit.sequence
  `.execute(db);
  return rows;
}

async function setAside(
  db: Kysely<unknown>,
  [table, field, originals]: Translation,
  { id, text, since, old_details, row }: Outdated,
): Promise<void> {
  // Only a place's earlier values were recorded. They show an edit that was undone or filled a blank.
  const isPlace = originals[0] === 'venue' || originals[0] === 'address';
  const written_for = isPlace ? originals.map((name) => (old_details ?? row)[name]) : [];
  const holds = originals.every(
    (name, at) => !written_for[at] || written_for[at].toLowerCase() === row[name]?.toLowerCase(),
  );
  if (isPlace && holds) return;

  await sql`
    update ${sql.table(table)} set ${sql.ref(field)} = null,
      earlier_texts = earlier_texts || ${JSON.stringify({ [field]: [{ text, written_for }] })}::jsonb
    where id = ${id}
  `.execute(db);
  if (!isPlace) return;

  await sql`update event set calendar_sequence = calendar_sequence + 1 where id = ${id}`.execute(
    db,
  );
  if (field === 'map_url') return;
  // Mail that was written after the move, and still waits, gives the old place in Bangla.
  await sql`
    update message_job set body_text = replace(body_text, ${text}, ${row[originals[0]] ?? ''})
    where event_id = ${id} and status = 'queued' and locale = 'bn' and created_at >= ${since}
  `.execute(db);
}
