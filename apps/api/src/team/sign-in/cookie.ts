import type { Actor } from '@dawat/domain';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../../core/context.ts';
import { findActor, SESSION_SECONDS } from './sessions.ts';

function sessionCookie({ publicUrl }: Context): { name: string; options: CookieSerializeOptions } {
  const secure = publicUrl.startsWith('https:');
  return {
    name: secure ? '__Host-dawat_session' : 'dawat_session',
    options: { path: '/', httpOnly: true, sameSite: 'lax', secure },
  };
}

export function readSessionCookie(request: FastifyRequest, context: Context): string | undefined {
  return request.server.parseCookie(request.headers.cookie ?? '')[sessionCookie(context).name];
}

export function setSessionCookie(reply: FastifyReply, context: Context, token: string): void {
  const { name, options } = sessionCookie(context);
  // It outlasts every session: the server decides when one ends.
  reply.setCookie(name, token, { ...options, maxAge: SESSION_SECONDS.link });
}

export function clearSessionCookie(reply: FastifyReply, context: Context): void {
  const { name, options } = sessionCookie(context);
  reply.clearCookie(name, options);
}

export async function findSignedIn(
  request: FastifyRequest,
  context: Context,
): Promise<Actor | undefined> {
  const token = readSessionCookie(request, context);
  return token ? findActor(context, token) : undefined;
}
