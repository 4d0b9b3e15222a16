import {
  type Actor,
  type FieldError,
  invalidFields,
  NO_RSVP,
  notComing,
  onlyParty,
  personField,
  questionField,
  type Rsvp,
  readRsvp,
  type TypedRsvp,
  unbound,
} from '@dawat/domain';
import { skipWaitingConfirmation } from '@dawat/worker';
import { sql } from 'kysely';
import { changedFields, recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { refuseUnseen } from '../core/seen.ts';
import { noteAnswered, noteReal } from '../guests/invitations.ts';
import { requireGuest } from '../guests/queries.ts';
import { getGuest } from '../guests/save-guest.ts';
import type { Guest } from '../guests/schemas.ts';
import { type AskedGuest, readAsked } from './asked.ts';
import { locksToAnswer } from './locks.ts';
import { writeRsvp } from './queries.ts';
import { PARTY_FIELDS, type RecordedAnswer } from './schemas.ts';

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
    await requireGuest(tx.db, actor, 'guest.invite', guestId);
    const guest = await readAsked(tx.db, guestId);
    const rsvp = readRecorded(input, guest);
    refuseUnseen(seen, asHostsSee(guest.rsvp), Array.isArray(rsvp) ? {} : asHostsSee(rsvp));
    if (Array.isArray(rsvp)) throw invalidFields(rsvp);

    await noteReal(tx.db, guestId);
    const fields = changedFields(guest.rsvp, rsvp);
    if (fields.length > 0) {
      const now = tx.clock.now();
      await writeRsvp(tx.db, guest, rsvp, now);
      await noteAnswered(tx.db, guestId);
      await skipWaitingConfirmation(tx.db, guestId, now);
      const isCleared = rsvp.status === 'pending' && !rsvp.is_unsure;
      await recordAudit(tx, actor, {
        action: isCleared ? 'guest.answer_cleared' : 'guest.answer_recorded',
        eventId: guest.event_id,
        subjectId: guestId,
        details: { status: rsvp.is_unsure ? 'unsure' : input.status, fields },
      });
    }
    return getGuest(tx, actor, guestId);
  });
}

/** What a guest chose before they declined is kept, and not shown. */
function asHostsSee(rsvp: Rsvp): Rsvp {
  return rsvp.status === 'accepted' ? rsvp : { ...rsvp, answers: {} };
}

/** Reads it as the guest's own form is read. */
function readRecorded(input: RecordedAnswer, guest: AskedGuest): Rsvp | FieldError[] {
  const errors = misplacedFields(input, guest);
  if (errors.length > 0) return errors;
  if (input.status === 'declined') return notComing(guest.rsvp, 'declined');
  if (input.status === 'pending')
    return input.is_unsure ? notComing(guest.rsvp, 'unsure') : NO_RSVP;

  const rsvp = readRsvp(asForm(input, guest), unbound(guest), 'en');
  if (!Array.isArray(rsvp)) return rsvp;
  return rsvp.map(({ field, message }) => {
    if (field === 'children') return { field: 'unnamed_children', message };
    const id = field.replace(questionField(''), '');
    if (id === field) return { field, message };
    return { field: `${input.person_answers?.[id] ? 'person_answers' : 'answers'}.${id}`, message };
  });
}

function misplacedFields(input: RecordedAnswer, guest: AskedGuest): FieldError[] {
  if (input.is_unsure && input.status !== 'pending')
    return [{ field: 'is_unsure', message: 'A guest who is not sure yet is still pending.' }];
  if (input.status !== 'accepted') {
    const misplaced = PARTY_FIELDS.filter((field) => input[field] !== undefined);
    return misplaced.map((field) => ({
      field,
      message: 'This is only for a guest who is coming.',
    }));
  }
  if (!sizeOf(input, guest)) return [{ field: 'party_size', message: 'Say how many are coming.' }];
  if (input.member_ids?.some((id) => !guest.members.some((member) => member.id === id)))
    return [{ field: 'member_ids', message: 'This household has no such member.' }];
  return (['answers', 'person_answers'] as const).flatMap((field) =>
    Object.keys(input[field] ?? {}).flatMap((id) => {
      const question = guest.questions.find((one) => one.id === id);
      if (question && (field === 'answers' || question.is_per_person)) return [];
      const message = question
        ? 'This question is not asked of each person.'
        : 'This event has no such question.';
      return { field: `${field}.${id}`, message };
    }),
  );
}

function sizeOf(input: RecordedAnswer, { rsvp, max_party_size }: AskedGuest): number | null {
  const ticked = new Set(input.member_ids).size || null;
  return input.party_size ?? rsvp.party_size ?? ticked ?? onlyParty({ max_party_size });
}

function asForm(input: RecordedAnswer, guest: AskedGuest): TypedRsvp {
  const { member_ids, unnamed_children, companion, answers = {}, person_answers = {} } = input;
  const form: TypedRsvp = { answer: 'accept', party_size: String(sizeOf(input, guest)) };
  if (unnamed_children !== undefined) form.children = String(unnamed_children ?? '');
  if (companion !== undefined) form.companion = companion ?? '';
  for (const { id } of member_ids ? guest.members : [])
    form[`member.${id}`] = member_ids?.includes(id) ? 'on' : '';
  for (const [id, answer] of Object.entries(answers)) form[questionField(id)] = answer;
  for (const question of guest.questions) {
    const chosen = person_answers[question.id];
    if (!chosen) continue;
    const blanks = [...guest.members, ...question.choices].map(({ id }) => [id, ''] as const);
    for (const [id, value] of [
      ...blanks,
      ...Object.entries({ ...chosen.members, ...chosen.unnamed }),
    ])
      form[personField(question.id, id)] = String(value);
  }
  return form;
}
