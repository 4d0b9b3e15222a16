import type { Db } from '@dawat/db';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { sql } from 'kysely';
import type { Routes } from './api.ts';
import { withStatus } from './problems.ts';

export const healthRoutes: Routes = (app, { db }) => {
  app.get('/healthz', { logLevel: 'warn' }, (_request, reply) => checkHealth(db, reply));
};

/** For a process that serves nothing else. */
export function buildHealthApp(db: Db): FastifyInstance {
  return Fastify().get('/healthz', (_request, reply) => checkHealth(db, reply));
}

function checkHealth(db: Db, reply: FastifyReply): Promise<unknown> {
  return sql`select 1`.execute(db).then(
    () => ({ status: 'ok' }),
    () => withStatus(reply, 503).send({ status: 'no_database' }),
  );
}
