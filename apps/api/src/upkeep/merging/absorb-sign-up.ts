import type { Db, Row } from '@dawat/db';
import { fitChosen, Refusal, type Rsvp } from '@dawat/domain';
import { eraseMailOfGuests, skipWaitingConfirmation, skipWaitingMailAbout } from '@dawat/worker';
import { writeRsvp } from '../../answers/queries.ts';
import { changedFields } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import type { Household } from '../../guests/households/schemas.ts';
import { writeInvitation } from '../../guests/invitations.ts';
import { findGuestWords } from '../../guests/words.ts';
import {
  type Combined,
  describeAnswer,
  linesLost,
  readAnswers,
  seenByEither,
} from './combine-answers.ts';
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
  const [own, theirs] = await readAnswers(db, kept, signUp);
  const rsvp = takeAnswer(own.rsvp, theirs.rsvp, picks);
  const { message = kept.message } = picks;
  await writeRsvp(db, own, rsvp, (picksRsvp(picks) ? signUp : kept).answered_at);
  const arrived = Math.max(kept.arrived, signUp.arrived);
  const { message_at } = message === kept.message ? kept : signUp;
  const seen_versions = picksRsvp(picks) ? seenByEither(kept, signUp) : kept.seen_versions;
  await writeInvitation(db, kept.guest_id, { message, message_at, arrived, seen_versions });
  const standing = describeAnswer({ ...own, rsvp, message });

  const now = clock.now();
  if (picksRsvp(picks)) await skipWaitingConfirmation(db, kept.guest_id, now);
  await skipWaitingMailAbout(db, { guestIds: [signUp.guest_id] }, 'guests_merged', now);
  await eraseMailOfGuests(db, [signUp.guest_id], now);
  return {
    partySize: rsvp.party_size ?? 0,
    superseded: [
      ...linesLost('Earlier answer', describeAnswer(own), standing),
      ...linesLost('Their answer', describeAnswer(theirs), standing),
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

function takeAnswer(own: Rsvp, theirs: Rsvp, picks: AnswerPicks): Rsvp {
  const isSameParty = own.status === theirs.status && own.party_size === theirs.party_size;
  // A companion's name is text that the host has not picked.
  const party = picksRsvp(picks) && !isSameParty ? { ...theirs, companion: null } : own;
  const picked = new Set(picks.answers?.map(({ question_id }) => question_id));
  const take = <Value>(read: (rsvp: Rsvp) => Record<string, Value>): [string, Value][] => [
    ...Object.entries(read(own)).filter(([id]) => !picked.has(id)),
    ...Object.entries(read(theirs)).filter(([id]) => picked.has(id)),
  ];
  const each = take((rsvp) => rsvp.person_answers);
  return {
    ...party,
    answers: Object.fromEntries(take((rsvp) => rsvp.answers)),
    person_answers: Object.fromEntries(each.map(([id, chosen]) => [id, fitChosen(chosen, party)])),
  };
}
