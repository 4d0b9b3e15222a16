import { type Locale, readRsvp, type TypedRsvp, takesAnswers } from '@dawat/domain';
import type { RsvpRefusal } from '@dawat/render';
import { sql } from 'kysely';
import type { Context } from '../context.ts';
import type { Invitation } from '../guest-pages/queries.ts';

/** Saves a guest's answer, or says why not. The same answer again changes nothing. */
export async function recordRsvp(
  { db, clock }: Context,
  invitation: Invitation,
  typed: TypedRsvp,
  locale: Locale,
): Promise<RsvpRefusal | null> {
  const now = clock.now();
  if (!takesAnswers(invitation, now)) return { reason: 'closed' };
  const rsvp = readRsvp(typed, invitation.max_party_size, locale);
  if ('field' in rsvp) return { reason: 'invalid', error: rsvp, typedPartySize: typed.party_size };

  const { status, party_size } = rsvp;
  await db
    .updateTable('invitation')
    .set({ status, party_size, answered_at: now })
    .where('token', '=', invitation.token)
    .where(sql<boolean>`(status, party_size) is distinct from (${status}, ${party_size}::integer)`)
    .execute();
  return null;
}
