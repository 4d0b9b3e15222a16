import { isOutage } from '@dawat/db';
import { type FastifyReply, type FastifyRequest, LogController } from 'fastify';
import type { Context } from '../context.ts';
import type { Api } from './api.ts';
import { toProblem } from './problems.ts';

/** Logs a route's pattern and never its URL, which may hold a guest's token or a searched name. */
export class RequestLog extends LogController {
  constructor() {
    super({ disableRequestLogging: true });
  }

  override requestCompleted(_error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const route = request.routeOptions.url ?? null;
    const ms = Math.round(reply.elapsedTime);
    request.log.info({ method: request.method, route, status: reply.statusCode, ms }, 'request');
  }
}

/** An outage counts as over once no request has met it for this long. */
const LULL_MS = 60_000;

/** Logs the cause of each 5xx, but that of a database outage only once. */
export function logFailures(app: Api, { clock }: Context): void {
  let outageOverAt = 0;

  app.addHook('onError', async (request, _reply, error) => {
    if (toProblem(error).status < 500) return;
    if (!isOutage(error)) return request.log.error({ err: error }, 'request failed');
    const now = clock.now().getTime();
    if (now >= outageOverAt) request.log.error({ err: error }, 'the database is not answering');
    outageOverAt = now + LULL_MS;
  });
}
