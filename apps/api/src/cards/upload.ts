import { cardTooLarge, LIMITS } from '@dawat/domain';
import type { FastifyRequest } from 'fastify';
import { unusableCard } from './files/refusals.ts';

/** Makes the form's one file the request's body. */
export async function receiveCard(request: FastifyRequest): Promise<void> {
  const file = await request
    .file({ limits: { fileSize: LIMITS.cardBytes, fields: 0 } })
    .then((part) => (part?.fieldname === 'file' ? part.toBuffer() : undefined))
    .catch((error: { code?: string }) => {
      if (error.code === 'FST_REQ_FILE_TOO_LARGE') throw cardTooLarge();
    });
  if (!file) throw unusableCard('no_file');
  request.body = { file };
}
