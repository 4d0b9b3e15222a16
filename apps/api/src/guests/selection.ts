import type { Db, Row } from '@dawat/db';
import { type GuestFields, invalidFields, LIMITS, type Seats } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { distinctIds } from '../core/lists.ts';
import { Id, Optionals, Strict, Text } from '../core/schemas.ts';
import { isAmong } from './queries.ts';
import { GuestChanges } from './schemas.ts';

const { invitation_type, max_party_size, preferred_locale, inviter_id, side } =
  GuestChanges.properties;
const Tags = Type.Array(Text, { maxItems: LIMITS.tagsPerGuest });
const missing = Type.Integer({ description: 'Selected guests who were already deleted.' });

export const Selection = Strict({
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

/** What can be given to many households at once. */
export const DetailChanges = Strict({
  ...Optionals({ add_tags: Tags, remove_tags: Tags }),
  preferred_locale,
  inviter_id,
  side,
});
export type DetailChanges = Static<typeof DetailChanges>;

export const SelectionChanges = Strict({
  ...Selection.properties,
  ...DetailChanges.properties,
  invitation_type,
  max_party_size,
});
export type SelectionChanges = Static<typeof SelectionChanges>;

export const ChangedGuests = Strict({
  changed: Type.Integer(),
  unchanged: Type.Integer(),
  missing,
  kept_seats: Type.Integer({
    description: 'Guests left with more seats than asked for, since their party has accepted them.',
  }),
});
export type ChangedGuests = Static<typeof ChangedGuests>;

export type SharedDetails = Pick<GuestFields, 'tags' | 'preferred_locale'> &
  Pick<Row<'guest'>, 'inviter_id' | 'side'>;

export type SelectedGuest = SharedDetails &
  Seats &
  Pick<Row<'guest'>, 'id' | 'household_id' | 'name'> &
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
    .select([
      'guest.id',
      'household_id',
      'event_id',
      'name',
      'tags',
      'preferred_locale',
      'invitation_type',
    ])
    .select([
      'max_party_size',
      'inviter_id',
      'side',
      'party_size',
      'invitation.id as invitation_id',
    ])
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
