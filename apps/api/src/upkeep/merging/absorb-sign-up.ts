import type { Db, Row } from '@dawat/db';
import { Refusal } from '@dawat/domain';
import { eraseMailOfInvitations, skipWaitingConfirmation, skipWaitingJobs } from '@dawat/worker';
import { moveAnswers } from '../../answers/queries.ts';
import { changedFields } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import type { Household } from '../../guests/households/schemas.ts';
import { writeInvitation } from '../../guests/invitations.ts';
import { findGuestWords } from '../../wedding/questions/queries.ts';
import { type Combined, describeAnswer, linesLost } from './combine-answers.ts';
import type { AnswerPicks, Picks } from './schemas.ts';

type Invitation = Row<'invitation'>;

/**
 * Anyone may have signed up, so the kept guest gets only what the host picked of their answer, and
 * none of their mail, marks or visits.
 */
export async function absorbSignUp(
  { db, clock }: Context,
  kept: Invitation,
  signUp: Invitation,
  picks: AnswerPicks,
): Promise<Combined> {
  const earlier = await describeAnswer(db, kept);
  const typed = await describeAnswer(db, signUp);
  const invitation = await takeAnswer(db, kept, signUp, picks);
  const standing = await describeAnswer(db, invitation);

  const now = clock.now();
  if (picksRsvp(picks)) await skipWaitingConfirmation(db, invitation.id, now);
  await skipWaitingJobs(db, (job) => job('invitation_id', '=', signUp.id), 'guests_merged', now);
  await eraseMailOfInvitations(db, [signUp.id], now);
  return {
    partySize: invitation.party_size ?? 0,
    superseded: [
      ...linesLost('Earlier answer', earlier, standing),
      ...linesLost('Their answer', typed, standing),
    ],
  };
}

/** Until the merge, whoever signed up can still change what the host is looking at. */
export async function refuseStalePicks(
  db: Db,
  signUp: Household,
  { guests = [], ...details }: Picks,
): Promise<void> {
  const stale: string[] = changedFields<object>(signUp, details);
  for (const { guest_id, ...picks } of guests) {
    const guest = signUp.guests.find(({ id }) => id === guest_id.toLowerCase());
    const words = guest && (await findGuestWords(db, guest.id));
    const answers = picks.answers?.map((picked) =>
      words?.answers.find(({ question_id }) => question_id === picked.question_id),
    );
    stale.push(...changedFields<object>({ ...guest, ...words, answers }, picks));
  }
  if (stale.length === 0) return;
  throw new Refusal(
    'conflict',
    'changed_meanwhile',
    'What you picked is no longer what the self-registered guest says. Look again, then merge.',
    stale.map((field) => ({ field: `take.${field}`, message: 'This has changed.' })),
  );
}

function picksRsvp(picks: AnswerPicks): boolean {
  return 'rsvp_status' in picks || 'party_size' in picks;
}

async function takeAnswer(
  db: Db,
  kept: Invitation,
  signUp: Invitation,
  picks: AnswerPicks,
): Promise<Invitation> {
  const questionIds = (picks.answers ?? []).map(({ question_id }) => question_id);
  await moveAnswers(db, signUp.id, kept.id, questionIds);
  const { status, party_size, answered_at } = picksRsvp(picks) ? signUp : kept;
  const { message = kept.message } = picks;
  const arrived = Math.max(kept.arrived, signUp.arrived);
  return writeInvitation(db, kept.guest_id, { status, party_size, answered_at, message, arrived });
}
