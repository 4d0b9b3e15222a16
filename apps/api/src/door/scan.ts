import { type Db, looksLikeToken } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { currentToken } from '../duplicates/current-token.ts';
import { requireEvent } from '../events/queries.ts';
import { findDoorGuests } from './queries.ts';
import type { Scan } from './schemas.ts';

/** Another ceremony's code also finds its holder, if they are on this list too. */
export async function scanCode(db: Db, actor: Actor, eventId: string, code: string): Promise<Scan> {
  const event = await requireEvent(db, actor, 'guest.check_in', eventId);
  // Any host will do: cards may have been printed before `PUBLIC_URL` changed.
  const token = code.match(/\/i\/([\w-]+)/)?.[1] ?? '';
  if (!looksLikeToken(token)) return { outcome: 'unknown' };

  const holder = await db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select(['guest.id', 'guest.event_id', 'guest.person_id', 'event.title_en', 'event.title_bn'])
    .where('invitation.token', '=', currentToken(token))
    .executeTakeFirst();
  if (!holder) return { outcome: 'unknown' };

  const { id, event_id, person_id, ...ceremony } = holder;
  const isOurs = event_id === event.id;
  const { items } = await findDoorGuests(
    db,
    event.id,
    isOurs ? sql`guest.id = ${id}` : sql`guest.person_id = ${person_id}`,
  );
  const [guest] = items;
  return isOurs ? { outcome: 'found', guest } : { outcome: 'other_ceremony', guest, ceremony };
}
