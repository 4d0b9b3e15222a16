import { SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { queryOptions } from '@tanstack/react-query';
import { api, type BodyOf, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';

export type Pair = ResponseOf<'listHouseholdDuplicates'>['items'][number];
export type Household = Pair['households'][number];
export type WholeGuest = ResponseOf<'getGuest'>;
export type Picks = NonNullable<BodyOf<'mergeHouseholds'>['take']>;

export const isSignUp = ({ source }: Household): boolean => SELF_DESCRIBED_SOURCES.includes(source);

/** Of one event, or of the whole wedding. Under `guests`, so that any change to the list refreshes it. */
export function duplicatesQuery(event_id: string | undefined, paging: QueryOf<'listDuplicates'>) {
  const query = { ...paging, event_id };
  return queryOptions({
    queryKey: ['guests', 'duplicates', query],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/admin/duplicates', { params: { query }, signal })),
  });
}

export interface WholePair {
  households: [Household, Household];
  /** The guests of both, with their words. Read only if one of the two is a sign-up. */
  guests: WholeGuest[];
}

/** Not under `guests`: after the merge, one of the two can no longer be read. */
export function wholePairQuery([oneId, otherId]: [string, string]) {
  const readHousehold = (household_id: string) =>
    unwrap(api.GET('/api/admin/households/{household_id}', { params: { path: { household_id } } }));
  const readGuest = ({ id: guest_id }: { id: string }) =>
    unwrap(api.GET('/api/admin/guests/{guest_id}', { params: { path: { guest_id } } }));
  return queryOptions({
    queryKey: ['pair', oneId, otherId],
    async queryFn(): Promise<WholePair> {
      const households = await Promise.all([readHousehold(oneId), readHousehold(otherId)]);
      const guests = households.some(isSignUp) ? households.flatMap((one) => one.guests) : [];
      return { households, guests: await Promise.all(guests.map(readGuest)) };
    },
    gcTime: 0,
  });
}
