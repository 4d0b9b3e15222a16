import { createHash } from 'node:crypto';
import { LOCALES, type Locale } from '@dawat/domain';
import { FIT_SCRIPT, type FontUrls, markupOf, OPENED_SCRIPT, type Page } from '@dawat/render';
import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import { Type } from 'typebox';
import type { Context } from '../core/context.ts';
import type { Api } from '../core/http/api.ts';
import { gzipPage } from './gzip.ts';
import type { ShellOf } from './shells.ts';

export interface PageContext extends Context {
  fontUrls: FontUrls;
  shellOf: ShellOf;
}

export type GuestRoutes = (app: Api, context: PageContext) => void | Promise<void>;

// A malformed token is only an unknown one, and an unknown `lang` is no choice: neither is refused.
export const LanguageQuery = Type.Object({ lang: Type.Optional(Type.Unknown()) });
export const TokenPage = {
  params: Type.Object({ token: Type.String() }),
  querystring: LanguageQuery,
};

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  // Kept by the guest's own browser alone, and never shown again without asking.
  'cache-control': 'private, no-cache',
  'content-security-policy': policyAllowing(OPENED_SCRIPT, FIT_SCRIPT),
  // Under this a form's POST says `Origin: null`. No guest route asks for that header:
  // the token in the path is the whole authority, and another site does not have it.
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-robots-tag': 'noindex',
};

/** A content security policy under which only these inline scripts run. */
export function policyAllowing(...scripts: string[]): string {
  const hashes = scripts.map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src ${hashes.join(' ')}`,
    "connect-src 'self'",
    "style-src 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');
}

export function sendPage(reply: FastifyReply, page: Page | string): FastifyReply {
  const parts = typeof page === 'string' ? [page] : page;
  reply.headers(PAGE_HEADERS).header('vary', 'accept-encoding, accept-language');
  if (!new Negotiator(reply.request).encoding(['gzip'])) return reply.send(markupOf(parts));
  return reply.header('content-encoding', 'gzip').send(gzipPage(parts));
}

/** The language that the reader switched to, if they did. */
export function chosenLocale(query: { lang?: unknown }): Locale | undefined {
  return LOCALES.find((locale) => locale === query.lang);
}

/** Carries a switch of language through a form and its redirect. */
export function withLanguage(path: string, chosen: Locale | undefined): string {
  return chosen ? `${path}${path.includes('?') ? '&' : '?'}lang=${chosen}` : path;
}
