import { STATUS_CODES } from 'node:http';
import { isOutage } from '@dawat/db';
import { type FieldError, invalidFields, Refusal, type RefusalKind } from '@dawat/domain';
import type { FastifyError, FastifyReply, FastifySchemaValidationError } from 'fastify';
import { type Static, Type } from 'typebox';
import { ChangedMeanwhile } from '../seen.ts';
import type { Api } from './api.ts';

export const Problem = Type.Object(
  {
    title: Type.String(),
    status: Type.Integer(),
    code: Type.String({ description: 'Stable, for programs to test.' }),
    detail: Type.String({ description: 'For people to read.' }),
    errors: Type.Optional(
      Type.Array(Type.Object({ field: Type.String(), message: Type.String() })),
    ),
    current: Type.Optional(
      Type.Record(Type.String(), Type.Unknown(), {
        description: 'With `changed_meanwhile`: what the fields of `seen` hold now.',
      }),
    ),
  },
  { $id: 'Problem', description: 'An RFC 9457 problem.' },
);
type Problem = Static<typeof Problem>;

const RETRY_AFTER_SECONDS = 10;

const STATUS_OF: Record<RefusalKind, number> = {
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  throttled: 429,
};

export function answerWithProblems(app: Api): void {
  app.setErrorHandler((error: FastifyError, _request, reply) =>
    sendProblem(reply, toProblem(error)),
  );
  app.setNotFoundHandler((_request, reply) =>
    sendProblem(reply, { status: 404, code: 'not_found', detail: 'Nothing is at this address.' }),
  );
}

export function toProblem(error: FastifyError | Refusal): Omit<Problem, 'title'> {
  if (error instanceof Refusal) {
    const { kind, code, message, errors } = error;
    return {
      status: STATUS_OF[kind],
      code,
      detail: message,
      ...(errors.length > 0 && { errors }),
      ...(error instanceof ChangedMeanwhile && { current: error.current }),
    };
  }
  if (error.validation) {
    return toProblem(
      invalidFields(describeSchemaErrors(error.validation, error.validationContext)),
    );
  }
  if (isOutage(error)) {
    const detail = 'The database is not answering. Try again in a moment.';
    return { status: 503, code: 'no_database', detail };
  }
  const status = error.statusCode ?? 500;
  if (status < 500) {
    return { status, code: status === 413 ? 'too_large' : 'bad_request', detail: error.message };
  }
  return { status: 500, code: 'internal_error', detail: 'Something went wrong on the server.' };
}

export function withStatus(reply: FastifyReply, status: number): FastifyReply {
  if (status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  return reply.code(status);
}

export function sendProblem(reply: FastifyReply, problem: Omit<Problem, 'title'>): FastifyReply {
  return withStatus(reply, problem.status)
    .type('application/problem+json')
    .send({ title: STATUS_CODES[problem.status], ...problem });
}

const MOST_ERRORS = 50;

/** The validator's errors as one plain sentence for each field. */
function describeSchemaErrors(
  errors: FastifySchemaValidationError[],
  requestPart = 'body',
): FieldError[] {
  const messages = new Map<string, string>();
  for (const error of errors) {
    const path = error.instancePath.split('/').slice(1);
    for (const [child, message] of describe(error)) {
      const field = (child === null ? path : [...path, child]).join('.') || requestPart;
      if (!messages.has(field)) messages.set(field, message);
    }
  }
  return [...messages].slice(0, MOST_ERRORS).map(([field, message]) => ({ field, message }));
}

/** Pairs of the child that is at fault, or `null` for the value itself, and what is wrong. */
function describe({
  keyword,
  params,
  message,
}: FastifySchemaValidationError): [string | null, string][] {
  const names = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);
  switch (keyword) {
    case 'required':
      return names(params.requiredProperties).map((name) => [name, 'This is required.']);
    case 'additionalProperties':
      return names(params.additionalProperties).map((name) => [name, 'There is no such field.']);
    case 'boolean':
      return [[null, 'There is no such field.']];
    case 'enum':
      return [[null, `This must be one of: ${names(params.allowedValues).join(', ')}.`]];
    default:
      return [[null, `This ${message ?? 'is not valid'}.`]];
  }
}
