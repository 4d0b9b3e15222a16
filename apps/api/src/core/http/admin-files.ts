import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { Api } from './api.ts';

const PAGES = {
  '/admin': 'index.html',
  '/admin/desk': 'handheld.html',
  '/admin/door': 'handheld.html',
  '/admin/join': 'handheld.html',
  '/admin/*': 'index.html',
};

const PAGE_HEADERS = {
  'cache-control': 'no-cache',
  'content-security-policy': [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'referrer-policy': 'same-origin',
  'x-robots-tag': 'noindex',
};

/** The admin's hashed files, and its page for every other path. Those for a phone share a lighter one. */
export async function serveAdmin(app: Api, { adminDir }: { adminDir: string }): Promise<void> {
  await app.register(serveStatic, {
    root: join(adminDir, 'assets'),
    prefix: '/admin/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    logLevel: 'warn',
  });
  for (const [path, page] of Object.entries(PAGES)) {
    app.get(path, (_request, reply) =>
      reply.headers(PAGE_HEADERS).sendFile(page, adminDir, { cacheControl: false }),
    );
  }
  app.get('/', (_request, reply) => reply.redirect('/admin'));
}
