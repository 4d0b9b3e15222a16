import { type Kysely, sql } from 'kysely';

/** `party_size` stays the whole party. Whoever in it is not ticked in `attendance` is unnamed. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation
      add is_unsure boolean not null default false,
      -- Null if nobody said.
      add unnamed_children integer check (unnamed_children >= 0),
      add companion text check (is_filled(companion)),
      add constraint invitation_unsure_is_pending check (not is_unsure or status = 'pending'),
      add constraint invitation_children_are_coming check (unnamed_children <= coalesce(party_size, -1)),
      add constraint invitation_companion_is_coming check (companion is null or party_size is not null);

    create table attendance (
      invitation_id uuid not null references invitation on delete cascade,
      member_id uuid not null references member on delete cascade,
      primary key (invitation_id, member_id)
    );
    create index attendance_by_member on attendance (member_id);

    alter table question
      add is_per_person boolean not null default false,
      add constraint question_per_person_has_choices check (not is_per_person or kind = 'choice');

    alter table answer
      drop constraint answer_pkey,
      add id uuid primary key default gen_random_uuid(),
      add member_id uuid,
      -- Null for the whole party, 1 for a member, or else a number of unnamed people.
      add people integer check (people > 0),
      -- A member who is removed is still coming, unnamed, and keeps their meal.
      add foreign key (invitation_id, member_id) references attendance
        on update cascade on delete set null (member_id),
      add constraint answer_once_per_member unique (invitation_id, question_id, member_id),
      add constraint answer_member_is_one check (member_id is null or people is not distinct from 1),
      add constraint answer_people_choose check (people is null or choice_id is not null);
    create unique index answer_once_per_party on answer (invitation_id, question_id) where people is null;
  `.execute(db);
}

/** Loses who in each party is coming, and what each chose. How many are coming stays. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    delete from answer where people is not null;
    alter table answer drop id, drop member_id, drop people, add primary key (invitation_id, question_id);
    alter table question drop is_per_person;
    drop table attendance;
    alter table invitation drop is_unsure, drop unnamed_children, drop companion;
  `.execute(db);
}
