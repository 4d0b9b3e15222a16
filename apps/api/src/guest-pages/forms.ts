import type { Api } from '../http/api.ts';

/** For a scope whose posts say nothing that their token does not, in whatever encoding. */
export function ignoreBodies(app: Api): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16 * 1024 }, async () => null);
}
