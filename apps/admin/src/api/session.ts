import { type Permission, roleHolds } from '@dawat/domain';
import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { api, type ResponseOf, unwrap, unwrapOrNull } from './client.ts';

export type Session = ResponseOf<'getSession'>;

/** `null` when nobody is signed in. */
export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: () => unwrapOrNull(api.GET('/api/session'), 'signed_out'),
  // It is asked for ahead of the screen that needs it.
  staleTime: 1_000,
});

export const setupQuery = queryOptions({
  queryKey: ['setup'],
  queryFn: () => unwrap(api.GET('/api/setup')),
});

export const SessionContext = createContext<Session | null>(null);

/** For hiding what the server would refuse. */
export function useHolds(permission: Permission): boolean {
  return roleHolds(useSession().user.role, permission);
}

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession is for screens behind the sign-in');
  return session;
}
