import {
  type Actor,
  checkQuestion,
  invalidFields,
  LIMITS,
  type QuestionFields,
  Refusal,
  settleLabels,
  valuesOrRefuse,
  wordingOf,
} from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { refuseUnseen } from '../../core/seen.ts';
import { requireEvent } from '../events/queries.ts';
import {
  appendQuestion,
  eventAsking,
  findQuestion,
  listQuestions,
  requireQuestion,
  writeChoices,
  writeOrder,
} from './queries.ts';
import type { NewQuestion, Question, QuestionChanges, QuestionOrder } from './schemas.ts';

export function addQuestion(
  context: Context,
  actor: Actor,
  eventId: string,
  { kind, ...typed }: NewQuestion,
): Promise<Question> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    await requireEvent(tx.db, actor, 'event.edit', eventId);
    const { choices, ...fields } = valuesOrRefuse(checkQuestion(typed, { kind, choices: [] }));
    if ((await listQuestions(tx.db, eventId)).length >= LIMITS.questions) {
      const message = `An event can ask at most ${LIMITS.questions} questions.`;
      throw new Refusal('conflict', 'too_many_questions', message);
    }
    const id = await appendQuestion(tx.db, { ...fields, kind, event_id: eventId });
    await writeChoices(tx.db, id, choices);
    await recordAudit(tx, actor, { action: 'question.created', eventId, subjectId: id });
    return findQuestion(tx.db, eventId, id);
  });
}

export function replaceQuestion(
  context: Context,
  actor: Actor,
  questionId: string,
  { seen, still_right, ...typed }: QuestionChanges,
  mayErase = false,
): Promise<Question> {
  return inTransaction(context, { events: eventAsking(questionId) }, async (tx) => {
    const before = await requireQuestion(tx.db, actor, questionId);
    const { id, event_id: eventId } = before;
    const check = checkQuestion(typed, before);
    const wording = { ...check.values, choices: recognise(check.values.choices, before, seen) };
    const values = settleLabels(before, wording, still_right);
    refuseUnseen(seen, wordingOf(before), values);
    const { choices, ...fields } = valuesOrRefuse({ ...check, values });
    const dropped = before.choices.filter((old) => !choices.some(({ id }) => id === old.id));
    const details = { answers_erased: countErased(dropped, mayErase) };
    await tx.db.updateTable('question').set(fields).where('id', '=', id).execute();
    await writeChoices(tx.db, id, choices);
    await recordAudit(tx, actor, { action: 'question.updated', eventId, subjectId: id, details });
    return findQuestion(tx.db, eventId, id);
  });
}

export function deleteQuestion(
  context: Context,
  actor: Actor,
  questionId: string,
  mayErase = false,
): Promise<void> {
  return inTransaction(context, { events: eventAsking(questionId) }, async (tx) => {
    const { id, event_id: eventId, ...question } = await requireQuestion(tx.db, actor, questionId);
    const details = { answers_erased: countErased([question], mayErase) };
    await tx.db.deleteFrom('question').where('id', '=', id).execute();
    await recordAudit(tx, actor, { action: 'question.deleted', eventId, subjectId: id, details });
  });
}

export function orderQuestions(
  context: Context,
  actor: Actor,
  eventId: string,
  { question_ids: questionIds, seen }: QuestionOrder,
): Promise<void> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    await requireEvent(tx.db, actor, 'event.edit', eventId);
    const stored = (await listQuestions(tx.db, eventId)).map(({ id }) => id);
    const listed = questionIds.map((id) => id.toLowerCase());
    refuseUnseen(seen, { question_ids: stored }, { question_ids: listed });
    if (stored.sort().join() !== listed.sort().join()) {
      const message = "List each of the event's questions once. They may have just changed.";
      throw invalidFields([{ field: 'question_ids', message }]);
    }
    await writeOrder(tx.db, eventId, questionIds);
    await recordAudit(tx, actor, { action: 'question.reordered', eventId });
  });
}

/** A repeated request finds its new choices already made, and must not make them afresh. */
function recognise(
  choices: QuestionFields['choices'],
  stored: Question,
  seen: QuestionChanges['seen'],
): QuestionFields['choices'] {
  const known = [...(seen?.choices ?? stored.choices), ...choices].map(({ id }) => id);
  const madeSince = stored.choices.filter(({ id }) => !known.includes(id));
  return choices.map((choice) => ({
    ...choice,
    id: choice.id ?? madeSince.find(({ label_en }) => label_en === choice.label_en)?.id,
  }));
}

/** How many answers go with these questions or choices. Refuses to lose any unasked. */
function countErased(
  deleted: Pick<Question, 'label_en' | 'answer_count'>[],
  mayErase: boolean,
): number {
  const answered = deleted.filter(({ answer_count }) => answer_count > 0);
  const count = answered.reduce((sum, { answer_count }) => sum + answer_count, 0);
  if (count === 0 || mayErase) return count;
  const labels = answered.map(({ label_en }) => `“${label_en}”`).join(' and ');
  const lost = count === 1 ? "1 guest's answer" : `${count} guests' answers`;
  throw new Refusal('conflict', 'has_answers', `Deleting ${labels} erases ${lost}.`);
}
