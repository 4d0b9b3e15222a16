import type { Db } from '@dawat/db';
import {
  type Actor,
  checkLumpSums,
  type LumpSum,
  notFound,
  type Question,
  valuesOrRefuse,
} from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { refuseUnseen } from '../../core/seen.ts';
import { CHILDREN_COMING, IS_ONLY_A_NUMBER } from '../../guests/attendance.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { questionsOf } from '../../wedding/questions/queries.ts';
import type { HeadCount, LumpSums, Tally } from './schemas.ts';

/** `whole` counts the parties in which everyone has an answer. */
type AnswerTally = Tally & { id: string; whole: number };
type Coming = Tally & Pick<HeadCount, 'children' | 'ages_not_given'>;

/**
 * The caterer's figures. The caller has checked a permission on the event.
 * One statement, so that they add up even while answers arrive.
 */
export async function countHeads(db: Db, eventId: string): Promise<HeadCount> {
  const { coming, answers, questions, lump_sums } = await db
    .with('party', (query) =>
      query
        .selectFrom('guest')
        .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
        .select(['invitation.id', 'invitation.party_size', CHILDREN_COMING.as('children')])
        .select(sql`party_size > 1 and ${IS_ONLY_A_NUMBER}`.as('is_only_a_number'))
        .where('guest.event_id', '=', eventId)
        // Those who accepted. By status, a planner without statistics compares every pair of rows.
        .where('invitation.party_size', 'is not', null),
    )
    .selectFrom('event')
    .select([
      questionsOf('event.id').as('questions'),
      sql<Coming>`(
        select to_json(t) from (
          select count(*) as invitations, coalesce(sum(party_size), 0) as people,
            coalesce(sum(children), 0) as children,
            coalesce(sum(party_size - children) filter (where is_only_a_number), 0) as ages_not_given
          from party
        ) t
      )`.as('coming'),
      // By the id of each question and of each choice.
      sql<AnswerTally[]>`to_json(array(
        select to_json(t) from (
          select id, count(*) as invitations, sum(people) as people,
            count(*) filter (where people = party_size) as whole
          from (
            select counted.id, party_size, sum(coalesce(people, party_size)) as people
            from party join answer on answer.invitation_id = party.id,
              unnest(array[question_id, choice_id]) as counted (id)
            group by counted.id, party.id, party_size
          ) as of_party
          group by id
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
    adults: coming.people - coming.children,
    children: coming.children,
    ages_not_given: coming.ages_not_given,
    lump_sums,
    total: lump_sums.reduce((sum, { heads }) => sum + heads, coming.people),
    questions: questions.map((question) => totalsOf(question, answers, coming)),
  };
}

function totalsOf(
  { id, kind, label_en, label_bn, is_per_person, choices }: Question,
  answers: AnswerTally[],
  coming: Tally,
): HeadCount['questions'][number] {
  const find = (id: string): AnswerTally | undefined => answers.find((tally) => tally.id === id);
  const tallyOf = (id: string): Tally => {
    const { invitations = 0, people = 0 } = find(id) ?? {};
    return { invitations, people };
  };
  return {
    ...{ id, kind, label_en, label_bn, is_per_person },
    choices: choices.map((choice) => ({ ...choice, ...tallyOf(choice.id) })),
    answered: tallyOf(id),
    unanswered: {
      invitations: coming.invitations - (find(id)?.whole ?? 0),
      people: coming.people - tallyOf(id).people,
    },
  };
}

/** Replaces them all, so that a request sent twice counts nobody twice. */
export function setLumpSums(
  context: Context,
  actor: Actor,
  eventId: string,
  { lump_sums, seen }: LumpSums,
): Promise<HeadCount> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    await requireEvent(tx.db, actor, 'event.edit', eventId);
    const sums = valuesOrRefuse(checkLumpSums(lump_sums));
    refuseUnseen(seen, await countHeads(tx.db, eventId), { lump_sums: sums });
    await replaceLumpSums(tx.db, eventId, sums);
    const count = await countHeads(tx.db, eventId);
    const details = { lump_sums: sums.length, heads: count.total - count.confirmed };
    await recordAudit(tx, actor, { action: 'lump_sums.updated', eventId, details });
    return count;
  });
}

async function replaceLumpSums(db: Db, eventId: string, sums: LumpSum[]): Promise<void> {
  await db.deleteFrom('lump_sum').where('event_id', '=', eventId).execute();
  if (sums.length === 0) return;
  const rows = sums.map((sum, position) => ({ ...sum, position, event_id: eventId }));
  await db.insertInto('lump_sum').values(rows).execute();
}

export async function eraseLumpSums(db: Db): Promise<void> {
  await db.deleteFrom('lump_sum').execute();
}
