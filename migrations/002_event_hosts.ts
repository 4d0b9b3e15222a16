import { type Kysely, sql } from 'kysely';

/**
 * Hosts are the couple's parents, whom no column knows. The couple's own names would be a
 * believable falsehood, so existing events get placeholders that the admin flags.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table event
      add column host_name_1 text,
      add column host_name_2 text,
      add column host_phone varchar(20);

    update event
    set host_name_1 = 'Set host name',
      host_phone = coalesce(wedding.host_contact_phone, '+880000000000')
    from wedding
    where wedding.id = event.wedding_id;

    alter table event
      alter column host_name_1 set not null,
      alter column host_phone set not null,
      add check (is_filled(host_name_1)),
      add check (is_filled(host_name_2)),
      add check (host_phone ~ '^[+][0-9]{6,18}$');
  `.execute(db);
}

/** Loses every event's host details. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table event drop column host_name_1, drop column host_name_2, drop column host_phone;
  `.execute(db);
}
