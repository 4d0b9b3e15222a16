import { type Db, looksLikeToken, prepare, type Tables } from '@dawat/db';
import { type Answers, notFound, type Question, type Rsvp } from '@dawat/domain';
import { type SelectQueryBuilder, sql } from 'kysely';
import { currentToken } from '../guests/invitations.ts';
import { type Invitation, requireInvitation } from './invitation.ts';

/** An answer as it is stored: a guest may also have withdrawn it. */
export type StoredRsvp = Omit<Rsvp, 'status'> & { status: Rsvp['status'] | 'cancelled' };

function invitedGuest(
  db: Db,
  token: string,
): SelectQueryBuilder<Tables, 'guest' | 'invitation', { event_id: string }> {
  return db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select('guest.event_id')
    .where('invitation.token', '=', currentToken(token));
}

const shareEvent = prepare((db, token: string) =>
  db.selectFrom('event').select('id').where('id', '=', invitedGuest(db, token)).forShare(),
);
const lockGuest = prepare((db, token: string) => invitedGuest(db, token).forNoKeyUpdate());

/**
 * The invitation, with its deadline, questions and seats held still until the transaction ends.
 * Guests share the event's lock, so they wait for an admin's edit but not for each other.
 */
export async function lockInvitation(db: Db, token: string): Promise<Invitation> {
  if (!looksLikeToken(token)) throw notFound('invitation');
  await shareEvent(db, token);
  await lockGuest(db, token);
  return requireInvitation(db, token);
}

export async function writeRsvp(
  db: Db,
  { invitation_id, questions }: Pick<Invitation, 'invitation_id' | 'questions'>,
  { answers, ...rsvp }: StoredRsvp,
  answered_at: Date,
): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ ...rsvp, answered_at })
    .where('id', '=', invitation_id)
    .execute();
  await writeAnswers(db, invitation_id, questions, answers);
}

export async function writeAnswers(
  db: Db,
  invitation_id: string,
  questions: Question[],
  answers: Answers,
): Promise<void> {
  if (questions.length === 0) return;

  const rows = questions
    .filter(({ id }) => id in answers)
    .map(({ id, kind }) => ({
      invitation_id,
      question_id: id,
      choice_id: kind === 'choice' ? answers[id] : null,
      text: kind === 'text' ? answers[id] : null,
    }));
  await db.deleteFrom('answer').where('invitation_id', '=', invitation_id).execute();
  if (rows.length > 0) await db.insertInto('answer').values(rows).execute();
}

export async function clearRsvp(db: Db, invitationId: string): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ status: 'pending', party_size: null, answered_at: null })
    .where('id', '=', invitationId)
    .execute();
  await db.deleteFrom('answer').where('invitation_id', '=', invitationId).execute();
}

/** In place of the other invitation's own answers to these questions. */
export async function moveAnswers(
  db: Db,
  fromId: string,
  toId: string,
  questionIds: string[],
): Promise<void> {
  const isAsked = sql<boolean>`question_id = any(${questionIds}::uuid[])`;
  await db.deleteFrom('answer').where('invitation_id', '=', toId).where(isAsked).execute();
  await db
    .updateTable('answer')
    .set({ invitation_id: toId })
    .where('invitation_id', '=', fromId)
    .where(isAsked)
    .execute();
}
