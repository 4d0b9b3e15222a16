import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { TURNS } from './queries.ts';

/** Saves something about the guest on the screen, and is pending until the screen shows it. */
export function useGuestChange<Change>(
  save: (change: Change) => Promise<unknown>,
): UseMutationResult<unknown, Error, Change> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: save,
    onSuccess: () => client.invalidateQueries({ queryKey: TURNS }),
  });
}
