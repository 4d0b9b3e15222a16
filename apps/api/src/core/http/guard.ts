import { type Actor, authorize, type Permission, Refusal } from '@dawat/domain';
import cookie from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { readSessionCookie } from '../../team/sign-in/cookie.ts';
import { findActor } from '../../team/sign-in/sessions.ts';
import type { Context } from '../context.ts';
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
export async function guardRoutes(app: Api, context: Context): Promise<void> {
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
      refuseOtherSites(request, context.publicUrl);
      if (permission === 'anyone') return;
      request.actor = await requireActor(request, context);
      if (permission !== 'signed_in') authorize(request.actor, permission);
    });
  });
}

async function requireActor(request: FastifyRequest, context: Context): Promise<Actor> {
  const token = readSessionCookie(request, context);
  const actor = token && (await findActor(context, token));
  if (!actor) throw new Refusal('unauthenticated', 'signed_out', 'Sign in first.');
  return actor;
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
