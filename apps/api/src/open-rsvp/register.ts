import { hashToken } from '@dawat/db';
import {
  DICTIONARY,
  type FieldError,
  LIMITS,
  type Locale,
  Refusal,
  type Registration,
  readRegistration,
  type TypedRegistration,
  takesAnswers,
} from '@dawat/domain';
import type { RegistrationRefusal } from '@dawat/render';
import { queueConfirmation } from '../confirmations/queue-confirmation.ts';
import { type Context, inTransaction } from '../context.ts';
import { insertGuests } from '../guests/insert-guests.ts';
import { type Allowance, spend } from '../http/throttle.ts';
import { markOpened } from '../opened/mark-opened.ts';
import { requireWedding } from '../wedding/queries.ts';
import { floodAllowances, mailboxAllowance, repeatAllowance } from './allowances.ts';
import { checkRoom, holdRoom } from './capacity.ts';
import {
  countFreeSeats,
  findByForm,
  lockEvent,
  type Registered,
  saveAcceptance,
} from './queries.ts';

export interface Visit {
  eventId: string;
  locale: Locale;
  network: string;
  formKey: string | undefined;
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
  const { phone_region } = await requireWedding(context.db);
  const said = readRegistration(typed, phone_region, visit.locale);
  if (Array.isArray(said)) return { reason: 'invalid', errors: said };
  try {
    return await inTransaction(context, (tx) => accept(tx, visit, said));
  } catch (error) {
    if (error instanceof TurnedAway) return error.refusal;
    throw error;
  }
}

async function accept(tx: Context, visit: Visit, said: Registration): Promise<string> {
  const { eventId, formKey } = visit;
  const event = await lockEvent(tx.db, eventId);
  const now = tx.clock.now();
  if (!event.open_rsvp || !takesAnswers(event, now)) throw new TurnedAway({ reason: 'closed' });

  // With the name and phone in it, the next person to use the same form is another guest.
  const formHash = formKey ? hashToken([eventId, formKey, said.phone, said.name].join()) : null;
  const earlier = formHash && (await findByForm(tx.db, formHash));
  const guestId = await (earlier ? correct(tx, visit, said, earlier) : admit(tx, visit, said));
  const { party_size } = said;
  const acceptance = { party_size, answered_at: now, form_hash: formHash };
  const token = await saveAcceptance(tx.db, guestId, acceptance);
  await markOpened(tx, token);
  const isRepeat = earlier?.party_size === party_size && earlier.email === said.email;
  if (!isRepeat) await queueConfirmation(tx, token, visit.locale);
  return token;
}

async function admit(tx: Context, visit: Visit, said: Registration): Promise<string> {
  const { eventId, locale, network } = visit;
  const { party_size, ...contact } = said;
  if (!visit.formKey) {
    await spendOr(tx, repeatAllowance(eventId, network, said), { reason: 'repeated' });
  }
  await spendAllowances(tx, visit, said);
  refuseIf(checkRoom(party_size, await countFreeSeats(tx.db, eventId), locale));

  // Spare seats, so that they can raise their party later, while there is room.
  const seats = { invitation_type: 'family', max_party_size: LIMITS.openSeats } as const;
  const guest = { ...contact, ...seats, preferred_locale: locale };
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
  const { party_size, email } = said;
  refuseIf(checkRoom(party_size, await holdRoom(tx.db, earlier.token), visit.locale));
  if (email !== earlier.email) {
    // Each new address counts as an answer, or one form could name any number of strangers.
    await spendAllowances(tx, visit, said);
    await tx.db.updateTable('guest').set({ email }).where('id', '=', earlier.guest_id).execute();
  }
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

function refuseIf(error: FieldError | null): void {
  if (error) throw new TurnedAway({ reason: 'invalid', errors: [error] });
}
