import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../../core/context.ts';

/** It outlasts every session: the server decides when one ends. */
export const COOKIE_SECONDS = 365 * 24 * 60 * 60;

function describe({ publicUrl }: Context): { prefix: string; options: CookieSerializeOptions } {
  const secure = publicUrl.startsWith('https:');
  return {
    prefix: secure ? '__Host-dawat_' : 'dawat_',
    options: { path: '/', httpOnly: true, sameSite: 'lax', secure },
  };
}

/** Dawat's own, by their names without the prefix. */
export function readCookies(request: FastifyRequest, context: Context): Map<string, string> {
  const { prefix } = describe(context);
  return new Map(
    Object.entries(request.server.parseCookie(request.headers.cookie ?? ''))
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, value]) => [name.slice(prefix.length), value]),
  );
}

export function setCookie(
  reply: FastifyReply,
  context: Context,
  name: string,
  value: string,
): void {
  const { prefix, options } = describe(context);
  reply.setCookie(prefix + name, value, { ...options, maxAge: COOKIE_SECONDS });
}

export function clearCookie(reply: FastifyReply, context: Context, name: string): void {
  const { prefix, options } = describe(context);
  reply.clearCookie(prefix + name, options);
}
