import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from './client.ts';
import type { Event } from './events.ts';

export type Household = ResponseOf<'getHousehold'>;
export type ListedGuest = Household['guests'][number];
export type Guest = ResponseOf<'getGuest'>;

/** With each guest's link, answers and message. */
export type WholeHousehold = Omit<Household, 'guests'> & { guests: Guest[] };

export function householdsQuery(query: QueryOf<'listHouseholds'>) {
  return queryOptions({
    queryKey: ['guests', 'households', query],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/admin/households', { params: { query }, signal })),
    placeholderData: keepPreviousData,
    staleTime: 1_000,
  });
}

export function householdQuery(household_id: string) {
  return queryOptions({
    queryKey: ['guests', 'household', household_id],
    async queryFn(): Promise<WholeHousehold> {
      const params = { path: { household_id } };
      const household = await unwrap(api.GET('/api/admin/households/{household_id}', { params }));
      const guests = household.guests.map(({ id }) =>
        unwrap(api.GET('/api/admin/guests/{guest_id}', { params: { path: { guest_id: id } } })),
      );
      return { ...household, guests: await Promise.all(guests) };
    },
    // A form starts from this, so it must never start from an old copy.
    gcTime: 0,
  });
}

/** The guests that these households are at one event. */
export async function guestIdsAt(event_id: string, household_ids: string[]): Promise<string[]> {
  const request = { params: { path: { event_id } }, body: { household_ids } };
  return (await unwrap(api.POST('/api/admin/events/{event_id}/guest-ids', request))).guest_ids;
}

/** The sample wedding and the real events share no household. */
export function canJoin(
  { source, guests: [first] }: Household,
  event: Event,
  all: Event[],
): boolean {
  if (event.called_off_at) return false;
  if (!first) return source !== 'sample' || event.is_sample;
  return all.find(({ id }) => id === first.event_id)?.is_sample === event.is_sample;
}

/** Why taking this guest off the list deserves a second thought, if it does. */
export function whatIsLost({ rsvp_status, delivery }: ListedGuest): string | null {
  if (rsvp_status !== 'pending') return 'They have already answered.';
  if (delivery === 'waiting') return 'Their invitation is waiting to go out.';
  return delivery === 'invited' || delivery === 'opened' ? 'They have already been invited.' : null;
}
