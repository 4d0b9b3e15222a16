import type { Db, Row } from '@dawat/db';
import { answerText, namesComing } from '@dawat/domain';
import { type AskedGuest, readAsked } from '../../answers/asked.ts';
import { writeRsvp } from '../../answers/queries.ts';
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
  const [own, other] = await readAnswers(db, kept, merged);
  const isMergedLater = answerTime(merged) > answerTime(kept);
  const [earlier, later] = isMergedLater ? [own, other] : [other, own];
  const { answered_at } = isMergedLater ? merged : kept;
  const message = later.message ?? (earlier.rsvp.status === 'pending' ? earlier.message : null);
  const standing = describeAnswer({ ...later, message });
  const superseded = linesLost('Earlier answer', describeAnswer(earlier), standing);

  if (isMergedLater) await writeRsvp(db, own, later.rsvp, answered_at);
  await writeInvitation(db, kept.guest_id, {
    message,
    message_at: (message === kept.message ? kept : merged).message_at,
    opened_at: earliest(kept.opened_at, merged.opened_at),
    seen_versions: seenByEither(kept, merged),
    link_shared_at: earliest(kept.link_shared_at, merged.link_shared_at),
    is_rehearsed: false,
    arrived: Math.max(kept.arrived, merged.arrived),
  });
  return { partySize: later.rsvp.party_size ?? 0, superseded };
}

/** The merged guest's ticks are by now those of the kept household's members. */
export async function readAnswers(
  db: Db,
  kept: Invitation,
  merged: Invitation,
): Promise<[AskedGuest, AskedGuest]> {
  const own = await readAsked(db, kept.guest_id);
  return [own, { ...(await readAsked(db, merged.guest_id)), members: own.members }];
}

export function seenByEither(one: Invitation, other: Invitation): number[] {
  return [...new Set([...one.seen_versions, ...other.seen_versions])];
}

function earliest(one: Date | null, other: Date | null): Date | null {
  return one && other && other < one ? other : (one ?? other);
}

function answerTime({ status, is_unsure, answered_at }: Invitation): number {
  if (status === 'pending') return is_unsure ? -1 : -2;
  return answered_at?.getTime() ?? 0;
}

/** For the note: what an answer said that the standing one does not. */
export function linesLost(label: string, lines: string[], standing: string[]): string[] {
  return lines.filter((line) => !standing.includes(line)).map((line) => `${label}: ${line}`);
}

export function describeAnswer({ rsvp, questions, members, message }: AskedGuest): string[] {
  const { status, party_size, unnamed_children } = rsvp;
  const names = namesComing(rsvp, members);
  return [
    status !== 'pending' && (party_size ? `accepted for ${party_size}` : status),
    names.length > 0 && `coming: ${names.join(', ')}`,
    !!unnamed_children && `unnamed children: ${unnamed_children}`,
    ...questions.map((question) => {
      const answer = answerText(question, rsvp, members, 'en');
      return answer && `${question.label_en} – ${answer}`;
    }),
    message && `“${message}”`,
  ].flatMap((line) => line || []);
}
