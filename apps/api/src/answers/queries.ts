import type { Db, Row, Tables } from '@dawat/db';
import type { Asked, Rsvp } from '@dawat/domain';
import type { Insertable } from 'kysely';
import { writeAttendance } from '../guests/attendance.ts';
import { writeInvitation } from '../guests/invitations.ts';

/** The one way to save an answer, from a guest, the public form or a relative. */
export async function writeRsvp(
  db: Db,
  { guest_id, questions, members }: Pick<Asked, 'questions' | 'members'> & { guest_id: string },
  { answers, person_answers, member_ids, ...rsvp }: Rsvp,
  at: Date | null,
): Promise<Row<'invitation'>> {
  const answered_at = rsvp.status === 'pending' ? null : at;
  const invitation = await writeInvitation(db, guest_id, { ...rsvp, answered_at });
  if (members.length > 0) await writeAttendance(db, invitation.id, member_ids);
  if (questions.length === 0) return invitation;
  const rows = questions.flatMap(({ id, kind }): Insertable<Tables['answer']>[] => {
    const key = { invitation_id: invitation.id, question_id: id };
    const forAll = answers[id];
    if (forAll) return [{ ...key, [kind === 'text' ? 'text' : 'choice_id']: forAll }];
    const { members: named = {}, unnamed = {} } = person_answers[id] ?? {};
    return [
      ...Object.entries(named).map(([member_id, choice_id]) => ({
        ...key,
        member_id,
        choice_id,
        people: 1,
      })),
      ...Object.entries(unnamed).map(([choice_id, people]) => ({ ...key, choice_id, people })),
    ];
  });
  await db.deleteFrom('answer').where('invitation_id', '=', invitation.id).execute();
  if (rows.length > 0) await db.insertInto('answer').values(rows).execute();
  return invitation;
}

/** Addresses a household's message to the hosts of these guests' events, and to no others. */
export async function writeMessage(
  db: Db,
  guests: { guest_id: string }[],
  message: string | null,
  now: Date,
): Promise<void> {
  const written = { message, message_at: message === null ? null : now };
  for (const { guest_id } of guests) await writeInvitation(db, guest_id, written);
}
