import type { Db, Row } from '@dawat/db';
import { type GuestFields, invalidFields, type Seats } from '@dawat/domain';
import { distinctIds } from '../../core/lists.ts';
import { isAmong } from '../queries.ts';

export type SharedFields = Seats &
  Pick<GuestFields, 'tags' | 'preferred_locale'> &
  Pick<Row<'guest'>, 'inviter_id'>;

export type SelectedGuest = SharedFields &
  Pick<Row<'guest'>, 'id' | 'name'> &
  Pick<Row<'invitation'>, 'party_size'> & { invitation_id: string };

export async function readSelection(
  db: Db,
  eventId: string,
  guestIds: string[],
): Promise<{ guests: SelectedGuest[]; missing: number }> {
  const ids = distinctIds(guestIds);
  const guests = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(['guest.id', 'event_id', 'name', 'tags', 'preferred_locale', 'invitation_type'])
    .select(['max_party_size', 'inviter_id', 'party_size', 'invitation.id as invitation_id'])
    .where(isAmong(ids))
    .orderBy('guest.id')
    .execute();
  const stranger = guests.find(({ event_id }) => event_id !== eventId);
  if (stranger) {
    const message = `Guest ${stranger.id} belongs to another event.`;
    throw invalidFields([{ field: 'guest_ids', message }], 'guest_of_another_event');
  }
  return { guests, missing: ids.length - guests.length };
}
