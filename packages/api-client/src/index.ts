import createClient, { type Client, type ClientOptions } from 'openapi-fetch';
import type { components, operations, paths } from './schema.ts';

export type Problem = components['schemas']['Problem'];
export type OperationId = keyof operations;

type Json<Part> = Part extends { content: { 'application/json': infer Body } } ? Body : never;

/** The types of an operation, by its id in the OpenAPI document. */
export type ResponseOf<Id extends OperationId> = Json<
  operations[Id]['responses'][keyof operations[Id]['responses']]
>;
export type BodyOf<Id extends OperationId> = Json<NonNullable<operations[Id]['requestBody']>>;
export type FormOf<Id extends OperationId> = operations[Id] extends {
  requestBody: { content: { 'multipart/form-data': infer Form } };
}
  ? Form
  : never;
export type QueryOf<Id extends OperationId> = NonNullable<operations[Id]['parameters']['query']>;

/** The routes for a form's use: an edit that can say what its user has `seen` must do so. */
export type FormPaths = {
  [Path in keyof paths]: { [Method in keyof paths[Path]]: WithSeen<paths[Path][Method]> };
};

type WithSeen<Operation> = Operation extends { requestBody: infer Request }
  ? [Json<Request>] extends [never]
    ? Operation
    : Required<Json<Request>> extends { seen: object }
      ? Operation & { requestBody: { content: { 'application/json': { seen: object } } } }
      : Operation
  : Operation;

export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function createApiClient<Paths extends paths = paths>(
  options?: ClientOptions,
): Client<Paths> {
  return createClient<Paths>(options);
}

/** The body of a successful call. Any other outcome throws an `ApiError`. */
export async function unwrap<Data>(
  call: Promise<{ data?: Data; error?: Problem; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call.catch((cause: unknown) => {
    if (cause instanceof TypeError) throw unreachable(0);
    throw cause;
  });
  if (response.ok) return data as Data;
  // A proxy's error page is no problem document.
  throw error?.detail ? new ApiError(error) : unreachable(response.status);
}

function unreachable(status: number): ApiError {
  const detail = 'The server could not be reached. Check the connection, and try again.';
  return new ApiError({ status, title: 'Unreachable', code: 'unreachable', detail });
}
