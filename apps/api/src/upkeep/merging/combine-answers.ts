import type { Db, Row } from '@dawat/db';
import { moveAnswers } from '../../answers/queries.ts';
import { writeInvitation } from '../../guests/invitations.ts';

type Invitation = Row<'invitation'>;

export interface Combined {
  partySize: number;
  /** What only the answer that no longer stands said. */
  superseded: string[];
}

/** Gives the kept invitation the later answer. */
export async function combineAnswers(
  db: Db,
  kept: Invitation,
  merged: Invitation,
): Promise<Combined> {
  const [earlier, later] = answerTime(merged) > answerTime(kept) ? [kept, merged] : [merged, kept];
  const standing = await describeAnswer(db, later);
  const superseded = linesLost('Earlier answer', await describeAnswer(db, earlier), standing);

  const { status, party_size, message, answered_at } = later;
  await writeInvitation(db, kept.guest_id, {
    ...{ status, party_size, message, answered_at },
    opened_at: earliest(kept.opened_at, merged.opened_at),
    link_shared_at: earliest(kept.link_shared_at, merged.link_shared_at),
    arrived: Math.max(kept.arrived, merged.arrived),
  });
  if (later === merged) await moveAnswers(db, merged.id, kept.id);
  return { partySize: party_size ?? 0, superseded };
}

function earliest(one: Date | null, other: Date | null): Date | null {
  return one && other && other < one ? other : (one ?? other);
}

function answerTime({ status, answered_at }: Invitation): number {
  return status === 'pending' ? -1 : (answered_at?.getTime() ?? 0);
}

/** For the note: what an answer said that the standing one does not. */
export function linesLost(label: string, lines: string[], standing: string[]): string[] {
  return lines.filter((line) => !standing.includes(line)).map((line) => `${label}: ${line}`);
}

export async function describeAnswer(db: Db, invitation: Invitation): Promise<string[]> {
  const { id, status, party_size, message } = invitation;
  if (status === 'pending') return [];
  const answers = await db
    .selectFrom('answer')
    .innerJoin('question', 'question.id', 'answer.question_id')
    .leftJoin('question_choice as choice', 'choice.id', 'answer.choice_id')
    .select(['question.label_en as question', 'choice.label_en as choice', 'answer.text'])
    .where('invitation_id', '=', id)
    .orderBy('question.position')
    .execute();
  return [
    party_size ? `accepted for ${party_size}` : status,
    ...answers.map(({ question, choice, text }) => `${question} – ${choice ?? text}`),
    ...(message ? [`“${message}”`] : []),
  ];
}
