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
import { requireEvent } from '../../wedding/events/queries.ts';
import { questionsOf } from '../../wedding/questions/queries.ts';
import type { HeadCount, LumpSums, Tally } from './schemas.ts';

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
