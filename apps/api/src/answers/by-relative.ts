import {
  type Actor,
  type FieldError,
  invalidFields,
  LIMITS,
  questionField,
  type Rsvp,
  readRsvp,
} from '@dawat/domain';
import { skipWaitingConfirmation } from '@dawat/worker';
import { sql } from 'kysely';
import { changedFields, recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { refuseUnseen } from '../core/seen.ts';
import { requireGuest } from '../guests/queries.ts';
import { getGuest } from '../guests/save-guest.ts';
import type { Guest } from '../guests/schemas.ts';
import { type Invitation, locksToAnswer, requireInvitation } from './invitation.ts';
import { writeRsvp } from './queries.ts';
import type { RecordedAnswer } from './schemas.ts';

type Answer = Pick<Invitation, 'status' | 'party_size' | 'answers'>;

const NO_ANSWER: Answer = { status: 'pending', party_size: null, answers: {} };

/**
 * Saves or clears an answer that the guest gave to a person. The deadline, the seats and required
 * questions bind guests, not their hosts. It sends no mail, and leaves the guest's message alone.
 */
export function recordAnswer(
  context: Context,
  actor: Actor,
  guestId: string,
  { seen, ...input }: RecordedAnswer,
): Promise<Guest> {
  return inTransaction(context, locksToAnswer(sql`guest.id = ${guestId}`), async (tx) => {
    const guest = await requireGuest(tx.db, actor, 'guest.invite', guestId);
    const invitation = await requireInvitation(tx.db, guest.token);
    const errors = misplacedFields(input, invitation);
    if (errors.length > 0) throw invalidFields(errors);

    const rsvp = input.status === 'pending' ? null : readRecorded(input, invitation);
    refuseUnseen(seen, asHostsSee(invitation), asHostsSee(rsvp ?? NO_ANSWER));
    const fields = changedFields<object>(invitation, rsvp ?? { status: 'pending' });
    if (fields.length > 0) {
      const now = tx.clock.now();
      await writeRsvp(tx.db, invitation, rsvp ?? NO_ANSWER, now);
      await skipWaitingConfirmation(tx.db, invitation.invitation_id, now);
      await recordAudit(tx, actor, {
        action: rsvp ? 'guest.answer_recorded' : 'guest.answer_cleared',
        eventId: guest.event_id,
        subjectId: guestId,
        details: { status: input.status, fields },
      });
    }
    return getGuest(tx, actor, guestId);
  });
}

/** What a guest chose before they declined is kept, and not shown. */
function asHostsSee({ status, party_size, answers }: Answer): Answer {
  return { status, party_size, answers: status === 'accepted' ? answers : {} };
}

function misplacedFields(input: RecordedAnswer, invitation: Invitation): FieldError[] {
  if (input.status !== 'accepted') {
    return (['party_size', 'answers'] as const)
      .filter((field) => input[field] !== undefined)
      .map((field) => ({ field, message: 'This is only for a guest who is coming.' }));
  }
  if (!input.party_size && !invitation.party_size && invitation.max_party_size > 1) {
    return [{ field: 'party_size', message: 'Say how many are coming.' }];
  }
  return Object.keys(input.answers ?? {})
    .filter((id) => !invitation.questions.some((question) => question.id === id))
    .map((id) => ({ field: `answers.${id}`, message: 'This event has no such question.' }));
}

/** Reads it as the guest's own form is read. */
function readRecorded(input: RecordedAnswer, invitation: Invitation): Rsvp {
  const answers = Object.entries(input.answers ?? {});
  const typed = {
    answer: input.status === 'accepted' ? 'accept' : 'decline',
    party_size: String(input.party_size ?? invitation.party_size ?? 1),
    ...Object.fromEntries(answers.map(([id, answer]) => [questionField(id), answer])),
  };
  const questions = invitation.questions.map((question) => ({ ...question, is_required: false }));
  const rsvp = readRsvp(typed, { ...invitation, questions, max_party_size: LIMITS.seats }, 'en');
  if (!Array.isArray(rsvp)) return rsvp;
  throw invalidFields(
    rsvp.map((error) => ({ ...error, field: error.field.replace(questionField(''), 'answers.') })),
  );
}
