import { type Actor, alsoInvitedTo, type Locale } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { listEvents } from '../../wedding/events/queries.ts';
import type { Wedding } from '../../wedding/schemas.ts';
import { inShare, isDue } from './lists.ts';
import { findVersions, listLinkable } from './queries.ts';
import type { OtherCeremony } from './schemas.ts';

/** By guest, in order of date: the other ceremonies that their message may invite them to. */
export async function offerOtherCeremonies(
  { db, clock }: Context,
  actor: Actor,
  wedding: Wedding,
  guests: { id: string; preferred_locale: Locale }[],
): Promise<Map<string, OtherCeremony[]>> {
  const offers = new Map(guests.map(({ id }) => [id, [] as OtherCeremony[]]));
  const linkable = await listLinkable(db, [...offers.keys()]);
  if (linkable.length === 0) return offers;
  const ids = linkable.map(({ id }) => id);
  const versions = await findVersions(db, ids);

  for (const event of await listEvents(db, actor)) {
    const due = await db
      .selectFrom('guest')
      .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
      .select('guest.id')
      .where('guest.id', 'in', ids)
      .where('guest.event_id', '=', event.id)
      .where(inShare(actor))
      .where(isDue(event, 'invitation', clock.now()))
      .execute();
    for (const { id } of due) {
      const fromId = linkable.find((other) => other.id === id)?.from_id;
      const from = guests.find((guest) => guest.id === fromId);
      if (!from) continue;
      offers.get(from.id)?.push({
        guest_id: id,
        version: versions.get(id) ?? '',
        title_en: event.title_en,
        title_bn: event.title_bn,
        paragraph: alsoInvitedTo({ wedding, event }, from.preferred_locale),
      });
    }
  }
  return offers;
}
