import type { Db } from '@dawat/db';
import { answerText, notFound } from '@dawat/domain';
import { RSVP } from '../wedding/questions/given.ts';
import { questionsOf } from '../wedding/questions/queries.ts';
import type { GuestWords } from '../wedding/questions/schemas.ts';
import { membersOf } from './households/members.ts';

/** All that a guest has said, besides whether they come and how many. */
export async function findGuestWords(db: Db, guestId: string): Promise<GuestWords> {
  const { message, questions, members, rsvp } = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select([
      'invitation.message',
      questionsOf('guest.event_id').as('questions'),
      membersOf('guest.household_id').as('members'),
      RSVP.as('rsvp'),
    ])
    .where('guest.id', '=', guestId)
    .executeTakeFirstOrThrow(() => notFound('guest'));
  const { member_ids, unnamed_children, companion, person_answers } = rsvp;
  return {
    ...{ message, member_ids, unnamed_children, companion, person_answers },
    answers: questions.flatMap((question) => {
      const answer = answerText(question, rsvp, members, 'en');
      if (!answer) return [];
      return {
        question_id: question.id,
        question: question.label_en,
        choice_id: (question.kind === 'choice' && rsvp.answers[question.id]) || null,
        answer,
      };
    }),
  };
}
