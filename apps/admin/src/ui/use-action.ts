import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';

/** A change with no form, after which the queries whose keys start with `stales` are refreshed. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  stales: string[],
): UseMutationResult<Result, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: act,
    onSuccess: () =>
      Promise.all(stales.map((key) => queryClient.invalidateQueries({ queryKey: [key] }))),
  });
}
