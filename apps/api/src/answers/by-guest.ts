import { isDeepStrictEqual } from 'node:util';
import {
  cancellationState,
  DICTIONARY,
  type FieldError,
  fieldAt,
  fieldsOfEvent,
  isLeftBlank,
  type Locale,
  messageOf,
  notComing,
  notFound,
  type Rsvp,
  readMessage,
  readRsvp,
  type TypedRsvp,
  takesAnswers,
  withPlainFieldsAt,
} from '@dawat/domain';
import { type Context, inTransaction } from '../core/context.ts';
import { markOpened, noteAnswered } from '../guests/invitations.ts';
import { isMeant } from '../guests/links.ts';
import { queueConfirmation } from '../messages/confirmations.ts';
import { type LinkedGuest, readLinked } from './asked.ts';
import { checkRoom, findRoom } from './capacity.ts';
import { locksOfLink } from './locks.ts';
import { writeMessage, writeRsvp } from './queries.ts';
import { isStale, leavesAnyoneOut } from './stamp.ts';

/** What became of a posted form. An event that was left blank is in none of the lists of event ids. */
export interface Outcome {
  saved: string[];
  closed: string[];
  invalid: string[];
  /** These two name each field with its event, however it was posted. */
  errors: FieldError[];
  typed: TypedRsvp;
  isMessageSaved: boolean;
}

interface Answered {
  guest: LinkedGuest;
  rsvp: Rsvp;
}

/** Saves what a link's holder answered. Each event is saved or refused by itself. */
export async function saveAnswers(
  context: Context,
  token: string,
  posted: TypedRsvp,
  chosen?: Locale,
): Promise<Outcome> {
  return inTransaction(context, await locksOfLink(context.db, token), async (tx) => {
    const linked = await readLinked(tx.db, token);
    const locale = chosen ?? linked[0].preferred_locale;
    // A form that names no event is about one alone, and must answer it.
    const isPlain = !Object.keys(posted).some((name) => name.startsWith('answer.'));
    const own = linked.filter((guest) => isMeant(guest));
    if (!own[0] && (isPlain || posted.answer)) throw notFound('invitation');
    const typed = own[0] ? withPlainFieldsAt(own[0].event_id, posted) : posted;
    const guests = isPlain ? own : linked;
    const open = guests.filter((guest) => takesAnswers(guest, tx.clock.now(), guest.invited_at));

    const was = messageOf(guests);
    const message = open.length > 0 ? readMessage(typed, was, locale) : was;
    const errors = Array.isArray(message) ? [...message] : [];
    const refused: Pick<Outcome, 'closed' | 'invalid'> = { closed: [], invalid: [] };
    const answered: Answered[] = [];
    const isEmpty = saysNothing(typed);
    for (const guest of guests) {
      const fields = fieldsOfEvent(guest.event_id, typed);
      // An empty form is asked for what is missing, or its sender would believe it had answered.
      const isOwed =
        isEmpty && open.includes(guest) && guest.rsvp.status === 'pending' && !guest.rsvp.is_unsure;
      if (open.length > 0 && !isPlain && !isOwed && isUntouched(fields, guest)) continue;
      const rsvp = await checkAnswer(tx, guest, fields, locale);
      if (!open.includes(guest)) {
        // A page drawn before the deadline posts the answer that stands, and nothing is lost.
        const isSame = open.length > 0 && isDeepStrictEqual(rsvp, guest.rsvp);
        if (!isSame) refused.closed.push(guest.event_id);
      } else if (Array.isArray(rsvp) || Array.isArray(message)) {
        refused.invalid.push(guest.event_id);
        if (Array.isArray(rsvp)) errors.push(...rsvp);
      } else answered.push({ guest, rsvp });
    }

    await saveRsvps(tx, answered, locale);
    const isMessageSaved =
      !Array.isArray(message) && message !== was && (answered.length > 0 || errors.length === 0);
    if (isMessageSaved) await writeMessage(tx.db, guests, message, tx.clock.now());
    const saved = answered.map(({ guest }) => guest.event_id);
    // The form that comes back holds what others have written meanwhile, too.
    const shown = Array.isArray(message) ? typed : { ...typed, message: message ?? '' };
    return { saved, ...refused, errors, typed: shown, isMessageSaved };
  });
}

function saysNothing(typed: TypedRsvp): boolean {
  const hasAnswer = Object.entries(typed).some(
    ([name, value]) => name.startsWith('answer.') && value,
  );
  return !hasAnswer && (typed.message ?? '') === (typed.message_seen ?? '');
}

/** A page drawn before someone else changed the answer posts the old names, and means nothing by them. */
function isUntouched(fields: TypedRsvp, guest: LinkedGuest): boolean {
  return isStale(fields, guest.rsvp) ? !fields.answer : isLeftBlank(fields, guest);
}

async function checkAnswer(
  { db }: Context,
  guest: LinkedGuest,
  fields: TypedRsvp,
  locale: Locale,
): Promise<Rsvp | FieldError[]> {
  const named = (errors: FieldError[]): FieldError[] =>
    errors.map((error) => ({ ...error, field: fieldAt(guest.event_id, error.field) }));
  const rsvp = readRsvp(fields, guest, locale);
  if (Array.isArray(rsvp)) return named(rsvp);
  if (isStale(fields, guest.rsvp) && leavesAnyoneOut(rsvp, guest.rsvp))
    return named([{ field: 'answer', message: DICTIONARY[locale].answers.answeredMeanwhile }]);
  const noRoom = checkRoom(rsvp.party_size, await findRoom(db, guest), locale);
  return noRoom ? named([noRoom]) : rsvp;
}

/** Withdraws from the event with this slug, or else from the link's first, if that may still be done. */
export async function withdrawAcceptance(
  context: Context,
  token: string,
  chosen: Locale | undefined,
  slug?: string,
): Promise<void> {
  return inTransaction(context, await locksOfLink(context.db, token), async (tx) => {
    const guest = (await readLinked(tx.db, token)).find((one) => isMeant(one, slug));
    if (!guest) throw notFound('invitation');
    if (cancellationState(guest, guest.rsvp.status, tx.clock.now()) !== 'asking') return;
    const rsvp = notComing(guest.rsvp, 'cancelled');
    await saveRsvps(tx, [{ guest, rsvp }], chosen ?? guest.preferred_locale);
  });
}

/** Saves a guest's own checked answers to locked invitations. The same ones again change nothing. */
async function saveRsvps(tx: Context, answered: Answered[], locale: Locale): Promise<void> {
  const now = tx.clock.now();
  for (const { guest, rsvp } of answered) {
    // A browser with no script has not said so yet.
    if (!guest.opened_at) await markOpened(tx, guest.token);
    if (isDeepStrictEqual(rsvp, guest.rsvp)) continue;
    await writeRsvp(tx.db, guest, rsvp, now);
    await noteAnswered(tx.db, guest.guest_id);
  }
  // The mail tells only these two, so another meal would repeat it.
  const changed = answered.filter(
    ({ guest, rsvp }) =>
      rsvp.status !== guest.rsvp.status || rsvp.party_size !== guest.rsvp.party_size,
  );
  const guestIds = changed.map(({ guest }) => guest.guest_id);
  if (changed[0]) await queueConfirmation(tx, guestIds, locale, changed[0].guest.token);
}
