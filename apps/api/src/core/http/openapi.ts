import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { Api } from './api.ts';
import { Problem } from './problems.ts';

const PROBLEM_RESPONSE = {
  description: 'What went wrong',
  content: { 'application/problem+json': { schema: { $ref: 'Problem#' } } },
};

/** Every route that has an `operationId` goes into the OpenAPI document. */
export async function documentRoutes(app: Api, viewerDir?: string): Promise<void> {
  app.addSchema(Problem);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Dawat',
        version: '1',
        description: 'Sign in with `POST /api/session`, and send the cookie back.',
      },
    },
    refResolver: { buildLocalReference: (schema) => String(schema.$id) },
    transform: ({ schema, url }) => ({
      url,
      schema: schema?.operationId
        ? { ...schema, response: { ...(schema.response as object), default: PROBLEM_RESPONSE } }
        : { hide: true },
    }),
  });
  await app.register(swaggerUi, {
    routePrefix: '/api/docs',
    staticCSP: true,
    baseDir: viewerDir,
    logo: null as never,
  });
  app.get('/api/openapi.json', { config: { permission: 'anyone' } }, () => app.swagger());
}
