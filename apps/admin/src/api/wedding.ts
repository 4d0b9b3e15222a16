import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { api, type ResponseOf, unwrapOrNull } from './client.ts';

export type Wedding = ResponseOf<'getWedding'>;

/** `null` until the wedding is set up. */
export const weddingQuery = queryOptions({
  queryKey: ['wedding'],
  queryFn: () => unwrapOrNull(api.GET('/api/admin/wedding'), 'not_found'),
});

export const WeddingContext = createContext<Wedding | null>(null);

export function useWedding(): Wedding {
  const wedding = use(WeddingContext);
  if (!wedding) throw new Error('useWedding is for screens that come after the set-up');
  return wedding;
}
