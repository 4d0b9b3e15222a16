import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type FontUrls, fontFileName, listArtFiles, listFonts } from '@dawat/render';
import type { Api } from '../core/http/api.ts';

export interface Fonts {
  urls: FontUrls;
  bytesByUrl: ReadonlyMap<string, Buffer>;
}

/** The themes' fonts, under URLs that change with their bytes. With no build, there are none. */
export function loadFonts(fontDir: string | undefined): Fonts {
  const fonts = { urls: new Map<string, string>(), bytesByUrl: new Map<string, Buffer>() };
  if (!fontDir) return fonts;
  for (const name of listFonts().map(fontFileName)) {
    const bytes = readFileSync(join(fontDir, name));
    const url = `/fonts/${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}-${name}`;
    fonts.urls.set(name, url);
    fonts.bytesByUrl.set(url, bytes);
  }
  return fonts;
}

/** The themes' fonts and art, which a browser may keep for good. */
export function themeFileRoutes(app: Api, { bytesByUrl }: Fonts): void {
  function serve(url: string, type: string, body: Buffer | string): void {
    app.get(url, { logLevel: 'warn' }, (_request, reply) =>
      reply.type(type).header('cache-control', 'public, max-age=31536000, immutable').send(body),
    );
  }
  for (const [url, bytes] of bytesByUrl) serve(url, 'font/woff2', bytes);
  for (const { path, svg } of listArtFiles()) serve(path, 'image/svg+xml', svg);
}
