import { checkFields, type Invalid, readInstant, valuesOrRefuse } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { GuestFilters } from './schemas.ts';

type Condition = RawBuilder<boolean>;

// Only those who are coming count towards a question, as in the export.
const IS_COMING = sql`status = 'accepted'`;
const HAS_ANSWERED = sql`(status <> 'pending')`;

/** Conditions on `invitation`, for the filters on what guests answered and when. */
export function answerConditions(filters: GuestFilters): Condition[] {
  const { has_answered, choice_id, answered_question_id, unanswered_question_id } = filters;
  const { answered_from, answered_before } = valuesOrRefuse(
    checkFields(filters, { answered_from: readUtc, answered_before: readUtc }),
  );
  return [
    has_answered !== undefined && sql<boolean>`${HAS_ANSWERED} = ${has_answered}`,
    answered_from && sql<boolean>`${HAS_ANSWERED} and answered_at >= ${answered_from}`,
    answered_before && sql<boolean>`${HAS_ANSWERED} and answered_at < ${answered_before}`,
    choice_id && sql<boolean>`${IS_COMING} and ${hasAnswer('choice_id', choice_id)}`,
    answered_question_id &&
      sql<boolean>`${IS_COMING} and ${hasAnswer('question_id', answered_question_id)}`,
    unanswered_question_id &&
      sql<boolean>`${IS_COMING} and not ${hasAnswer('question_id', unanswered_question_id)}`,
  ].flatMap((condition) => condition || []);
}

function hasAnswer(column: 'choice_id' | 'question_id', id: string): Condition {
  return sql`exists (
    select from answer where invitation_id = invitation.id and ${sql.ref(column)} = ${id}
  )`;
}

function readUtc(text: string): string | Invalid {
  return readInstant(text, 'UTC');
}
