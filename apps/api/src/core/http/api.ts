import { type TypeBoxTypeProvider, TypeBoxValidatorCompiler } from '@fastify/type-provider-typebox';
import buildSerializer, { type Schema } from 'fast-json-stringify';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifySchemaCompiler,
  FastifySerializerCompiler,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { TSchema } from 'typebox';
import type { Context } from '../context.ts';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  TypeBoxTypeProvider
>;

/** A feature's routes. Each gets a scope of its own, for its own parsers and hooks. */
export type Routes = (app: Api, context: Context) => void | Promise<void>;

/** A route succeeds with the status that its schema declares, so its handler only returns a result. */
export function answerWithDeclaredStatuses(app: Api): void {
  app.addHook('onRoute', (route) => {
    const status = Number(Object.keys(route.schema?.response ?? {})[0]);
    if (!(status > 200 && status < 300)) return;
    const { handler } = route;
    route.handler = async function (request, reply) {
      const result = await handler.call(this, request, reply);
      return reply.code(status).send(result);
    };
  });
}

// Compiling every route's schemas would be most of the time to start, so each waits for its first use.

export const lazyValidator: FastifySchemaCompiler<TSchema> = (route) => {
  let validate: ReturnType<typeof TypeBoxValidatorCompiler> | undefined;
  return (value: unknown) => {
    validate ??= TypeBoxValidatorCompiler(route);
    return validate(value);
  };
};

export const lazySerializer: FastifySerializerCompiler<Schema> = ({ schema }) => {
  let serialize: ((body: unknown) => string) | undefined;
  return (body: unknown) => {
    serialize ??= buildSerializer(schema);
    return serialize(body);
  };
};
