import type { Db, Row } from '@dawat/db';
import { type GuestFields, Refusal } from '@dawat/domain';
import { eraseMailOfInvitations, skipWaitingConfirmation, skipWaitingJobs } from '@dawat/worker';
import { moveAnswers } from '../../answers/queries.ts';
import { changedFields } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import type { WholeGuest } from '../../guests/duplicates/queries.ts';
import { writeInvitation } from '../../guests/invitations.ts';
import { findGuestWords } from '../../wedding/questions/queries.ts';
import { describeAnswer, linesLost } from './combine-answers.ts';
import { combineDetails } from './combine-details.ts';
import type { Picks } from './schemas.ts';

type Invitation = Row<'invitation'>;

/**
 * Anyone may have signed up, so the kept guest gets only what the host picked of what they typed,
 * and none of their mail, marks or visits. Gives the kept guest's new details.
 */
export async function absorbSignUp(
  { db, clock }: Context,
  kept: WholeGuest,
  signUp: WholeGuest,
  picks: Picks,
): Promise<GuestFields> {
  await refuseStalePicks(db, signUp, picks);
  const earlier = await describeAnswer(db, kept.invitation);
  const typed = await describeAnswer(db, signUp.invitation);
  const invitation = await takeAnswer(db, kept.invitation, signUp.invitation, picks);
  const standing = await describeAnswer(db, invitation);

  const now = clock.now();
  const signUpId = signUp.invitation.id;
  if (picksRsvp(picks)) await skipWaitingConfirmation(db, invitation.id, now);
  await skipWaitingJobs(db, (job) => job('invitation_id', '=', signUpId), 'guests_merged', now);
  await eraseMailOfInvitations(db, [signUpId], now);

  const { name = kept.name, phone = kept.phone, email = kept.email } = picks;
  const replaced = { name: kept.name, phone: kept.phone, email: kept.email };
  const identity = [signUp.name, signUp.phone, signUp.email].filter(Boolean).join(', ');
  return combineDetails(
    { ...kept, name, phone, email },
    { ...signUp, ...replaced },
    invitation.party_size ?? 0,
    [
      ...linesLost('Earlier answer', earlier, standing),
      `Typed on the public page: ${identity}`,
      ...linesLost('Their answer', typed, standing),
    ],
  );
}

/** Until the merge, whoever signed up can still change what the host is looking at. */
async function refuseStalePicks(db: Db, signUp: WholeGuest, picks: Picks): Promise<void> {
  const { status: rsvp_status, party_size } = signUp.invitation;
  const { message, answers: given } = await findGuestWords(db, signUp.id);
  const answers = picks.answers?.map((picked) =>
    given.find(({ question_id }) => question_id === picked.question_id),
  );
  const stored = { ...signUp, rsvp_status, party_size, message, answers };
  const stale = changedFields<object>(stored, picks);
  if (stale.length === 0) return;
  throw new Refusal(
    'conflict',
    'changed_meanwhile',
    'What you picked is no longer what the self-registered guest says. Look again, then merge.',
    stale.map((field) => ({ field: `take.${field}`, message: 'This has changed.' })),
  );
}

function picksRsvp(picks: Picks): boolean {
  return 'rsvp_status' in picks || 'party_size' in picks;
}

async function takeAnswer(
  db: Db,
  kept: Invitation,
  signUp: Invitation,
  picks: Picks,
): Promise<Invitation> {
  const questionIds = (picks.answers ?? []).map(({ question_id }) => question_id);
  await moveAnswers(db, signUp.id, kept.id, questionIds);
  const { status, party_size, answered_at } = picksRsvp(picks) ? signUp : kept;
  const { message = kept.message } = picks;
  const arrived = Math.max(kept.arrived, signUp.arrived);
  return writeInvitation(db, kept.guest_id, { status, party_size, answered_at, message, arrived });
}
