import { hashToken } from '@dawat/db';
import {
  DICTIONARY,
  LIMITS,
  type Locale,
  type Question,
  questionField,
  Refusal,
  type Registration,
  readRegistration,
  type TypedRegistration,
  takesAnswers,
} from '@dawat/domain';
import type { RegistrationRefusal } from '@dawat/render';
import { type Context, inTransaction } from '../../core/context.ts';
import { type Allowance, spend } from '../../core/throttle.ts';
import { writeHouseholds } from '../../guests/households/write-households.ts';
import { noteAnswered, writeInvitation } from '../../guests/invitations.ts';
import { findGuests } from '../../guests/queries.ts';
import { insertGuests } from '../../guests/write-guests.ts';
import { queueConfirmation } from '../../messages/confirmations.ts';
import { readEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { requireShownEvent } from '../../wedding/shown-event.ts';
import { checkRoom, countFreeSeats } from '../capacity.ts';
import { writeRsvp } from '../queries.ts';
import { floodAllowances, mailboxAllowance, repeatAllowance } from './allowances.ts';
import { findByForm, findSamePerson, type Registered } from './same-person.ts';

export interface Visit {
  eventId: string;
  locale: Locale;
  network: string;
  formKey: string | undefined;
  /** `correct` or `add`, once the form has asked which this is. */
  earlier: string | undefined;
}

/** Thrown, so that the transaction gives back whatever allowances it had spent. */
class TurnedAway extends Error {
  constructor(readonly refusal: RegistrationRefusal) {
    super(refusal.reason);
  }
}

/**
 * Makes a guest who is coming and gives their token, or says why not. It never looks for a name or
 * phone on the list: only the secret of the form that made a guest leads to that guest again.
 */
export async function register(
  context: Context,
  visit: Visit,
  typed: TypedRegistration,
): Promise<string | RegistrationRefusal> {
  try {
    return await inTransaction(context, { events: [visit.eventId] }, (tx) =>
      accept(tx, visit, typed),
    );
  } catch (error) {
    if (error instanceof TurnedAway) return error.refusal;
    throw error;
  }
}

async function accept(tx: Context, visit: Visit, typed: TypedRegistration): Promise<string> {
  const { eventId, formKey } = visit;
  const event = await readEvent(tx.db, eventId);
  const now = tx.clock.now();
  if (!event.open_rsvp || !takesAnswers(event, now)) throw new TurnedAway({ reason: 'closed' });

  const { questions } = await requireShownEvent(tx.db, event.slug);
  const said = await readForm(tx, visit, typed, questions);
  const formHash = formKey ? hashToken([eventId, formKey].join()) : null;
  // Guests stored in format 1 have their phone and name in the hash too.
  const storedHash = hashToken([eventId, formKey, said.phone, said.name].join());
  const made = formHash ? await findByForm(tx.db, [formHash, storedHash]) : [];
  const earlier = whomToCorrect(made, said, visit);
  const { party_size } = said;
  const room = (earlier?.party_size ?? 0) + (await countFreeSeats(tx.db, eventId, event.capacity));
  const guestId = await (earlier ? correct(tx, visit, said, earlier) : admit(tx, visit, said));
  // After the allowances, so that a repeat is told that it is saved even if it took the last seats.
  const noRoom = checkRoom(party_size, room, visit.locale);
  if (noRoom) throw new TurnedAway({ reason: 'invalid', errors: [noRoom] });

  const invitation = await writeRsvp(
    tx.db,
    { guest_id: guestId, questions, members: [] },
    said.rsvp,
    now,
  );
  // Whoever answers has seen the invitation, so it is opened too.
  const opened_at = invitation.opened_at ?? now;
  await writeInvitation(tx.db, guestId, { form_hash: formHash, opened_at });
  await noteAnswered(tx.db, guestId);
  const isRepeat = earlier?.party_size === party_size && earlier.email === said.email;
  if (!isRepeat) await queueConfirmation(tx, [invitation.guest_id], visit.locale);
  const [guest] = await findGuests(tx.db, [guestId]);
  return guest?.token ?? '';
}

async function readForm(
  { db }: Context,
  { formKey, locale }: Visit,
  typed: TypedRegistration,
  questions: Question[],
): Promise<Registration> {
  // A page from before a question was added is asked it now. A script knows only the fixed fields.
  const blanks = Object.fromEntries(
    formKey ? questions.map(({ id }) => [questionField(id), '']) : [],
  );
  const { phone_region } = await requireWedding(db);
  const said = readRegistration({ ...blanks, ...typed }, questions, phone_region, locale);
  if (Array.isArray(said)) throw new TurnedAway({ reason: 'invalid', errors: said });
  return said;
}

/** The guest whom this sending corrects, if any. In doubt it asks, since a guess could lose one. */
function whomToCorrect(
  made: Registered[],
  said: Registration,
  visit: Visit,
): Registered | undefined {
  const found = findSamePerson(made, said);
  if (!found || found.isSure || visit.earlier === 'correct') return found?.guest;
  if (visit.earlier === 'add') return undefined;
  throw new TurnedAway({ reason: 'ambiguous', earlierName: found.guest.name });
}

async function admit(tx: Context, visit: Visit, said: Registration): Promise<string> {
  const { eventId, locale, network } = visit;
  const { name, phone, email } = said;
  if (!visit.formKey) {
    await spendOr(tx, repeatAllowance(eventId, network, said), { reason: 'repeated' });
  }
  await spendAllowances(tx, visit, said);

  // Spare seats, so that they can raise their party later, while there is room.
  const seats = { invitation_type: 'family', max_party_size: LIMITS.openSeats } as const;
  const guest = { name, phone, email, ...seats, preferred_locale: locale };
  const [guestId = ''] = await insertGuests(tx.db, { eventId, source: 'self' }, [guest]);
  return guestId;
}

/** A second tap, or the same form sent again after going back to mend something. */
async function correct(
  tx: Context,
  visit: Visit,
  said: Registration,
  earlier: Registered,
): Promise<string> {
  // Each new contact counts as an answer, or one form could name any number of strangers.
  if (said.email !== earlier.email || said.phone !== earlier.phone) {
    await spendAllowances(tx, visit, said);
  }
  const { name, phone, email } = said;
  await writeHouseholds(tx.db, [{ id: earlier.household_id, name, phone, email }]);
  return earlier.guest_id;
}

async function spendAllowances(
  tx: Context,
  visit: Visit,
  { phone, email }: Registration,
): Promise<void> {
  for (const allowance of floodAllowances(visit.eventId, visit.network, phone)) {
    await spendOr(tx, allowance, { reason: 'throttled' });
  }
  if (!email) return;
  const errors = [{ field: 'email', message: DICTIONARY[visit.locale].openRsvp.emailUsedOften }];
  await spendOr(tx, mailboxAllowance(visit.eventId, email), { reason: 'invalid', errors });
}

async function spendOr(
  tx: Context,
  allowance: Allowance,
  refusal: RegistrationRefusal,
): Promise<void> {
  await spend(tx, allowance).catch((error: unknown) => {
    throw error instanceof Refusal ? new TurnedAway(refusal) : error;
  });
}
