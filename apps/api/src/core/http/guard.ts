import { type Actor, authorize, type Permission, Refusal } from '@dawat/domain';
import cookie from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import type { Api } from './api.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call a route under `/api`. A route there that does not say stops the server. */
    permission?: Permission | 'signed_in' | 'anyone';
  }
  interface FastifyRequest {
    /** Set on every route that needs a session. */
    actor: Actor;
  }
}

/** Checks the role before the body is read. The operation then checks the event. */
export async function guardRoutes(
  app: Api,
  publicUrl: string,
  findActor: (request: FastifyRequest) => Promise<Actor | undefined>,
): Promise<void> {
  await app.register(cookie, { hook: false });
  app.decorateRequest('actor');

  app.addHook('onRoute', (route) => {
    if (!route.url.startsWith('/api/') || route.url.startsWith('/api/docs')) return;
    const permission = route.config?.permission;
    if (!permission || (permission === 'anyone' && route.url.startsWith('/api/admin'))) {
      throw new Error(`${route.method} ${route.url} declares no permission`);
    }
    route.onRequest = [route.onRequest ?? []].flat().concat(async (request, reply) => {
      reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
      refuseOtherSites(request, publicUrl);
      if (permission === 'anyone') return;
      const actor = await findActor(request);
      if (!actor) throw new Refusal('unauthenticated', 'signed_out', 'Sign in first.');
      request.actor = actor;
      if (permission !== 'signed_in') authorize(request.actor, permission);
    });
  });
}

/** Browsers say where a request comes from; scripts say nothing, and need no further token. */
function refuseOtherSites({ method, headers }: FastifyRequest, publicUrl: string): void {
  if (method === 'GET' || method === 'HEAD') return;
  const { origin, host, 'sec-fetch-site': site } = headers;
  const isOwnOrigin = site
    ? site === 'same-origin' || site === 'none'
    : !origin || [new URL(publicUrl).origin, `http://${host}`, `https://${host}`].includes(origin);
  if (!isOwnOrigin) {
    throw new Refusal('forbidden', 'cross_site', 'This request came from another site.');
  }
}
