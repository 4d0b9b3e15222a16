import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { hasCode } from '../api/client.ts';
import { TURNS } from './queries.ts';

/** Saves something about the guest on the screen, and is pending until the screen shows it. */
export function useGuestChange<Change>(
  save: (change: Change) => Promise<unknown>,
): UseMutationResult<unknown, Error, Change> {
  const client = useQueryClient();
  const show = (): Promise<void> => client.invalidateQueries({ queryKey: TURNS });
  return useMutation({
    mutationFn: save,
    onSuccess: show,
    onError: (error) => hasCode(error, 'changed_meanwhile') && show(),
  });
}
