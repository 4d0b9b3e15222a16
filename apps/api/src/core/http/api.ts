import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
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
