import type { Db } from '@dawat/db';
import { type LumpSum, notFound, type Question } from '@dawat/domain';
import { sql } from 'kysely';
import { questionsOf } from '../questions/queries.ts';
import type { HeadCount, Tally } from './schemas.ts';

type AnswerTally = Tally & { question_id: string; choice_id: string | null };

/**
 * The caterer's figures. The caller has checked a permission on the event.
 * One statement, so that they add up even while answers arrive.
 */
export async function countHeads(db: Db, eventId: string): Promise<HeadCount> {
  const tally = sql`count(*) as invitations, coalesce(sum(party_size), 0) as people`;
  const { coming, answers, questions, lump_sums } = await db
    .with('party', (query) =>
      query
        .selectFrom('guest')
        .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
        .select(['invitation.id', 'invitation.party_size'])
        .where('guest.event_id', '=', eventId)
        // Those who accepted. By status, a planner without statistics compares every pair of rows.
        .where('invitation.party_size', 'is not', null),
    )
    .selectFrom('event')
    .select([
      questionsOf('event.id').as('questions'),
      sql<Tally>`(select to_json(t) from (select ${tally} from party) t)`.as('coming'),
      sql<AnswerTally[]>`to_json(array(
        select to_json(t) from (
          select question_id, choice_id, ${tally}
          from party join answer on answer.invitation_id = party.id
          group by question_id, choice_id
        ) t
      ))`.as('answers'),
      sql<LumpSum[]>`to_json(array(
        select json_build_object('name', name, 'heads', heads)
        from lump_sum where event_id = event.id order by position
      ))`.as('lump_sums'),
    ])
    .where('event.id', '=', eventId)
    .executeTakeFirstOrThrow(() => notFound('event'));
  return {
    confirmed: coming.people,
    lump_sums,
    total: lump_sums.reduce((sum, { heads }) => sum + heads, coming.people),
    questions: questions.map((question) => totalsOf(question, answers, coming)),
  };
}

function totalsOf(
  { id, kind, label_en, label_bn, choices }: Question,
  answers: AnswerTally[],
  coming: Tally,
): HeadCount['questions'][number] {
  const answered = addUp(answers.filter(({ question_id }) => question_id === id));
  return {
    id,
    kind,
    label_en,
    label_bn,
    choices: choices.map((choice) => ({
      ...choice,
      ...addUp(answers.filter(({ choice_id }) => choice_id === choice.id)),
    })),
    answered,
    unanswered: {
      invitations: coming.invitations - answered.invitations,
      people: coming.people - answered.people,
    },
  };
}

function addUp(tallies: Tally[]): Tally {
  return {
    invitations: tallies.reduce((sum, { invitations }) => sum + invitations, 0),
    people: tallies.reduce((sum, { people }) => sum + people, 0),
  };
}
