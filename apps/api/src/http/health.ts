import { sql } from 'kysely';
import type { Routes } from './api.ts';
import { withStatus } from './problems.ts';

export const healthRoutes: Routes = (app, { db }) => {
  app.get('/healthz', { logLevel: 'warn' }, (_request, reply) =>
    sql`select 1`.execute(db).then(
      () => ({ status: 'ok' }),
      () => withStatus(reply, 503).send({ status: 'no_database' }),
    ),
  );
};
