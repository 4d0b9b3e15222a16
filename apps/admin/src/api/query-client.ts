import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError, hasCode } from './client.ts';
import { sessionQuery } from './session.ts';

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeChange }),
  mutationCache: new MutationCache({ onError: noticeChange }),
  defaultOptions: {
    queries: {
      retry: (failures, error) => failures < 2 && isPassing(error),
      networkMode: 'always',
    },
    // Offline, a save should fail at once and not go out by surprise later.
    mutations: { networkMode: 'always' },
  },
});

/** Fetches again the queries whose keys start with these words. */
export function refresh(stales: string[]): Promise<unknown> {
  return Promise.all(stales.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}

function isPassing(error: Error): boolean {
  return error instanceof ApiError && (error.problem.status === 0 || error.problem.status >= 500);
}

/** A refusal may show that the screen is behind. */
function noticeChange(error: Error): void {
  if (hasCode(error, 'not_found')) {
    // Not the queries that failed, which would fail again without end.
    void queryClient.invalidateQueries(
      { queryKey: ['guests'], predicate: ({ state }) => state.status !== 'error' },
      { cancelRefetch: false },
    );
  }
  if (hasCode(error, 'signed_out')) {
    queryClient.setQueryData(sessionQuery.queryKey, null);
  }
}
