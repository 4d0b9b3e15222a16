import { ApiError, createApiClient, type FormPaths, unwrap } from '@dawat/api-client';

export type { BodyOf, QueryOf, ResponseOf } from '@dawat/api-client';
export { ApiError, unwrap };

export const api = createApiClient<FormPaths>();

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.problem.code === code;
}

/** For a call where one problem is an ordinary answer, such as "nobody is signed in". */
export function unwrapOrNull<Data>(
  call: Parameters<typeof unwrap<Data>>[0],
  code: string,
): Promise<Data | null> {
  return unwrap(call).catch((error: unknown) =>
    hasCode(error, code) ? null : Promise.reject(error),
  );
}
