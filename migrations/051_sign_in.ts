import { type Kysely, sql } from 'kysely';

/** The devices that each teammate has signed in on, and the links that reset a password. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table known_device (
      token_hash bytea primary key,
      admin_user_id uuid not null references admin_user on delete cascade,
      expires_at timestamptz not null
    );
    insert into known_device (token_hash, admin_user_id, expires_at)
    select sha256(convert_to(encode(token_hash, 'hex'), 'UTF8')), admin_user_id, expires_at + interval '335 days'
    from session join admin_user on admin_user.id = admin_user_id where password_hash is not null;

    create table reset_link (
      token_hash bytea primary key,
      admin_user_id uuid not null references admin_user on delete cascade,
      expires_at timestamptz not null
    )
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table reset_link, known_device`.execute(db);
}
