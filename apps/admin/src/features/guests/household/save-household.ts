import { api, type BodyOf, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import type { Household } from '../../../api/households.ts';
import { takeOffList } from '../../../ui/take-off.ts';

type Changes = BodyOf<'updateHousehold'>;

export function seatsOf(
  max_party_size: number,
  children: number,
): NonNullable<Changes['seats']>[string] {
  return { invitation_type: max_party_size > 1 ? 'family' : 'single', max_party_size, children };
}

/** Changes a household, then takes it off the lists that it leaves. */
export async function saveHousehold(
  household_id: string,
  body: Changes & { seen: object },
  leaves: Event[] = [],
): Promise<Household> {
  const params = { path: { household_id } };
  const saved = await unwrap(api.PATCH('/api/admin/households/{household_id}', { params, body }));
  for (const event of leaves) {
    const guest = saved.guests.find(({ event_id }) => event_id === event.id);
    if (guest) await takeOffList(event, [guest.id], saved.name);
  }
  return {
    ...saved,
    guests: saved.guests.filter(({ event_id }) => !leaves.some(({ id }) => id === event_id)),
  };
}
