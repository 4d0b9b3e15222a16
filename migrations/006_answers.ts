import { type Kysely, sql } from 'kysely';

/** An answer points at its question and choice by id, so their words and order are free to change. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation add column message text check (is_filled(message));

    create table question (
      id uuid primary key default gen_random_uuid(),
      event_id uuid not null references event on delete cascade,
      position integer not null,
      kind text not null check (kind in ('choice', 'text')),
      label_en text not null check (is_filled(label_en)),
      label_bn text check (is_filled(label_bn)),
      is_required boolean not null default false
    );
    create index question_by_event on question (event_id, position);

    create table question_choice (
      id uuid primary key default gen_random_uuid(),
      question_id uuid not null references question on delete cascade,
      position integer not null,
      label_en text not null check (is_filled(label_en)),
      label_bn text check (is_filled(label_bn)),
      unique (question_id, id)
    );

    create table answer (
      invitation_id uuid not null references invitation on delete cascade,
      question_id uuid not null references question on delete cascade,
      choice_id uuid,
      text text check (is_filled(text)),
      primary key (invitation_id, question_id),
      foreign key (question_id, choice_id)
        references question_choice (question_id, id) on delete cascade,
      constraint answer_is_choice_or_text check (num_nonnulls(choice_id, text) = 1)
    );
    create index answer_by_question on answer (question_id, choice_id);
  `.execute(db);
}

/** Loses every question, and guests' messages and answers to them. Who is coming stays. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop table answer, question_choice, question;
    alter table invitation drop column message;
  `.execute(db);
}
