import { type Db, isOutOfRoom, tryWriting } from '@dawat/db';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import type { Routes } from './api.ts';
import { withStatus } from './problems.ts';

export const healthRoutes: Routes = (app, { db }) => {
  app.get('/healthz', { logLevel: 'warn' }, (_request, reply) => checkHealth(db, reply));
};

/** For a process that serves nothing else. */
export function buildHealthApp(db: Db): FastifyInstance {
  return Fastify().get('/healthz', (_request, reply) => checkHealth(db, reply));
}

/** Healthy means that an answer could be saved now. */
function checkHealth(db: Db, reply: FastifyReply): Promise<unknown> {
  return tryWriting(db).then(
    () => ({ status: 'ok' }),
    (error: Error) =>
      withStatus(reply, 503).send({ status: isOutOfRoom(error) ? 'disk_full' : 'no_database' }),
  );
}
