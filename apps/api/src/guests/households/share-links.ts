import { type Actor, invalidFields, links } from '@dawat/domain';
import { linksToSend } from '@dawat/worker';
import { type Static, Type } from 'typebox';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { guestInReach } from '../../core/reach.ts';
import { Id, Strict, Text } from '../../core/schemas.ts';
import { markLinksShared } from '../invitations.ts';
import { openedBy } from '../links.ts';
import { requireHousehold } from './queries.ts';

export const EventChoice = Strict({ event_ids: Type.Array(Id, { minItems: 1, maxItems: 100 }) });

export const HouseholdLink = Strict({
  url: Text,
  event_ids: Type.Array(Id, { description: 'Those chosen, and those already sent.' }),
});

/**
 * For each household, given as its guests at the chosen events, the address of its one link.
 * Those guests' links count as shared from now on.
 */
export async function shareLinks(
  { db, clock, publicUrl }: Context,
  actor: Actor,
  households: { id: string }[][],
): Promise<({ url: string; token: string } | undefined)[]> {
  const chosen = households.map((guests) => guests.map(({ id }) => id));
  const made = await linksToSend(db, chosen, guestInReach(actor));
  await markLinksShared(db, households.flat(), clock.now());
  return made.map(
    (link) => link && { token: link.token, url: links.invitation(publicUrl, link.token) },
  );
}

/** For a host to copy. It marks nobody as invited. */
export function shareHouseholdLink(
  context: Context,
  actor: Actor,
  householdId: string,
  typedIds: string[],
): Promise<Static<typeof HouseholdLink>> {
  const eventIds = distinctIds(typedIds);
  return inTransaction(context, { named: 'households' }, async (tx) => {
    const household = await requireHousehold(tx.db, actor, 'guest.export', householdId);
    const guests = household.guests.filter(({ event_id }) => eventIds.includes(event_id));
    const [link] = guests.length === eventIds.length ? await shareLinks(tx, actor, [guests]) : [];
    if (!link) {
      const message = 'This household is not on the list of each of those events.';
      throw invalidFields([{ field: 'event_ids', message }], 'not_on_list');
    }
    for (const { id: subjectId, event_id: eventId } of guests)
      await recordAudit(tx, actor, { action: 'guest.link_shared', eventId, subjectId });
    const opened = await tx.db
      .selectFrom(openedBy(link.token).as('opened'))
      .select('guest_id')
      .execute();
    const event_ids = household.guests
      .filter(({ id }) => opened.some(({ guest_id }) => guest_id === id))
      .map(({ event_id }) => event_id);
    return { url: link.url, event_ids };
  });
}
