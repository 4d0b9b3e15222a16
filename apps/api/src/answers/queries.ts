import type { Db, Row } from '@dawat/db';
import type { Rsvp, RsvpStatus } from '@dawat/domain';
import { sql } from 'kysely';
import { writeInvitation } from '../guests/invitations.ts';
import type { Invitation } from './invitation.ts';

/** An answer as it is stored: it may also be withdrawn or cleared. Without a message, theirs stays. */
export type StoredRsvp = Pick<Rsvp, 'party_size' | 'answers'> & {
  status: RsvpStatus;
  message?: string | null;
};

/** The one way to save an answer, from a guest, the public form or a relative. */
export async function writeRsvp(
  db: Db,
  { guest_id, questions }: Pick<Invitation, 'guest_id' | 'questions'>,
  { answers, ...rsvp }: StoredRsvp,
  now: Date,
): Promise<Row<'invitation'>> {
  const answered_at = rsvp.status === 'pending' ? null : now;
  const invitation = await writeInvitation(db, guest_id, { ...rsvp, answered_at });
  if (questions.length === 0) return invitation;
  const rows = questions
    .filter(({ id }) => id in answers)
    .map(({ id, kind }) => ({
      invitation_id: invitation.id,
      question_id: id,
      choice_id: kind === 'choice' ? answers[id] : null,
      text: kind === 'text' ? answers[id] : null,
    }));
  await db.deleteFrom('answer').where('invitation_id', '=', invitation.id).execute();
  if (rows.length > 0) await db.insertInto('answer').values(rows).execute();
  return invitation;
}

/** In place of the other invitation's own answers to these questions, or to all. */
export async function moveAnswers(
  db: Db,
  fromId: string,
  toId: string,
  questionIds?: string[],
): Promise<void> {
  const isAsked = sql<boolean>`coalesce(question_id = any(${questionIds ?? null}::uuid[]), true)`;
  await db.deleteFrom('answer').where('invitation_id', '=', toId).where(isAsked).execute();
  await db
    .updateTable('answer')
    .set({ invitation_id: toId })
    .where('invitation_id', '=', fromId)
    .where(isAsked)
    .execute();
}
