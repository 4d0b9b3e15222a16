import { STATUS_CODES } from 'node:http';
import { isOutage } from '@dawat/db';
import { invalidFields, Refusal, type RefusalKind } from '@dawat/domain';
import type { FastifyError, FastifyReply } from 'fastify';
import { type Static, Type } from 'typebox';
import type { Api } from './api.ts';
import { describeSchemaErrors } from './schema-errors.ts';
import { ChangedMeanwhile } from './seen.ts';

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
