import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { hasCode } from '../api/client.ts';
import { refresh } from '../api/query-client.ts';

/** A change with no form, after which the queries whose keys start with `stales` are refreshed. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  stales: string[],
): UseMutationResult<Result, Error, Input> {
  return useMutation({
    mutationFn: act,
    onSuccess: () => refresh(stales),
    onError: (error) => hasCode(error, 'changed_meanwhile') && refresh(stales),
  });
}
