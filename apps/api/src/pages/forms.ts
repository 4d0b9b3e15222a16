import type { TypedRsvp } from '@dawat/domain';
import formBody from '@fastify/formbody';
import { Type } from 'typebox';
import type { Api } from '../core/http/api.ts';

export const Field = Type.Optional(Type.String());

// A group of radio buttons posts a blank first, so that leaving it empty can be told from absence.
export const WITH_QUESTIONS = {
  additionalProperties: Type.Union([Type.String(), Type.Array(Type.String())]),
};

export function lastValues(form: Record<string, string | string[]>): TypedRsvp {
  return Object.fromEntries(
    Object.entries(form).map(([name, value]) => [name, [value].flat().at(-1)]),
  );
}

/** For a scope whose posts are answers. */
export async function readForms(app: Api): Promise<void> {
  app.removeAllContentTypeParsers();
  await app.register(formBody, { bodyLimit: 256 * 1024 });
}

/** For a scope whose posts say nothing that their token does not, in whatever encoding. */
export function ignoreBodies(app: Api): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16 * 1024 }, async () => null);
}
