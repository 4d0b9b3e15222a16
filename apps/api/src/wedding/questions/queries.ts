import type { Db, Row } from '@dawat/db';
import {
  type Actor,
  type Question as AskedQuestion,
  type EarlierTexts,
  notFound,
  type QuestionFields,
} from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { requireEvent } from '../events/queries.ts';
import type { Question } from './schemas.ts';

/** An event's questions as one value, so that a page gets them in the query that it has. */
export function questionsOf(eventId: `${string}.${string}`): RawBuilder<AskedQuestion[]> {
  return sql`to_json(array(
    select json_build_object(
      'id', q.id, 'kind', q.kind, 'label_en', q.label_en, 'label_bn', q.label_bn,
      'is_required', q.is_required, 'is_per_person', q.is_per_person,
      'choices', array(
        select json_build_object('id', c.id, 'label_en', c.label_en, 'label_bn', c.label_bn)
        from question_choice c where c.question_id = q.id order by c.position
      )
    )
    from question q where q.event_id = ${sql.ref(eventId)} order by q.position
  ))`;
}

export async function listQuestions(db: Db, eventId: string): Promise<Question[]> {
  const { questions, earlier } = await db
    .selectFrom('event')
    .select([
      questionsOf('event.id').as('questions'),
      sql<Record<string, EarlierTexts>>`(
        select json_object_agg(id, earlier_texts) from question where event_id = event.id
      )`.as('earlier'),
    ])
    .where('id', '=', eventId)
    .executeTakeFirstOrThrow(() => notFound('event'));
  const tallies = await db
    .selectFrom('answer')
    .innerJoin('question', 'question.id', 'answer.question_id')
    .innerJoin('invitation', 'invitation.id', 'answer.invitation_id')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['question_id', 'choice_id'])
    .select(sql<number>`count(distinct invitation.id)`.as('count'))
    .where('question.event_id', '=', eventId)
    .where('invitation.status', '=', 'accepted')
    // One party may have made several choices, so a question's count is not the sum of theirs.
    .groupBy(sql`question_id, rollup (choice_id)`)
    .execute();
  const countOf = (id: string): number =>
    tallies.find(({ question_id, choice_id }) => (choice_id ?? question_id) === id)?.count ?? 0;
  return questions.map((question) => ({
    ...question,
    earlier_texts: earlier[question.id] ?? {},
    answer_count: countOf(question.id),
    choices: question.choices.map((choice) => ({ ...choice, answer_count: countOf(choice.id) })),
  }));
}

export async function findQuestion(db: Db, eventId: string, questionId: string): Promise<Question> {
  const question = (await listQuestions(db, eventId)).find(({ id }) => id === questionId);
  if (!question) throw notFound('question');
  return question;
}

/** A condition on `event`. While it is locked, no guest can answer the question. */
export function eventAsking(questionId: string): RawBuilder<boolean> {
  return sql`id = (select event_id from question where id = ${questionId})`;
}

/** The question, if the actor may edit its event. */
export async function requireQuestion(
  db: Db,
  actor: Actor,
  questionId: string,
): Promise<Question & { event_id: string }> {
  const { id, event_id } = await db
    .selectFrom('question')
    .select(['id', 'event_id'])
    .where('id', '=', questionId)
    .executeTakeFirstOrThrow(() => notFound('question'));
  await requireEvent(db, actor, 'event.edit', event_id);
  return { ...(await findQuestion(db, event_id, id)), event_id };
}

export async function appendQuestion(
  db: Db,
  question: Omit<Row<'question'>, 'id' | 'position' | 'earlier_texts'>,
): Promise<string> {
  const position = sql<number>`(
    select coalesce(max(position) + 1, 0) from question where event_id = ${question.event_id}
  )`;
  const { id } = await db
    .insertInto('question')
    .values({ ...question, position })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function writeOrder(db: Db, eventId: string, questionIds: string[]): Promise<void> {
  await db
    .updateTable('question')
    .set({ position: sql`array_position(${questionIds}::uuid[], id)` })
    .where('event_id', '=', eventId)
    .execute();
}

/** Makes these the question's choices. Any other is deleted, with its answers. */
export async function writeChoices(
  db: Db,
  question_id: string,
  choices: QuestionFields['choices'],
): Promise<void> {
  if (choices.length === 0) return;
  const kept = await db
    .insertInto('question_choice')
    .values(choices.map((choice, position) => ({ ...choice, question_id, position })))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        position: ref('excluded.position'),
        label_en: ref('excluded.label_en'),
        label_bn: ref('excluded.label_bn'),
      })),
    )
    .returning('id')
    .execute();
  const keptIds = kept.map(({ id }) => id);
  await db
    .deleteFrom('question_choice')
    .where('question_id', '=', question_id)
    .where('id', 'not in', keptIds)
    .execute();
}
