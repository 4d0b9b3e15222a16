import { cardTooLarge, LIMITS } from '@dawat/domain';
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { requireEvent } from '../events/queries.ts';
import { deleteCard, publishCard, uploadCard } from './change-cards.ts';
import { unusableCard } from './files/refusals.ts';
import { listCards, requireCardFile } from './queries.ts';
import { CardFile, CardForm, CardId, Cards, DraftFile, UploadOptions } from './schemas.ts';

const typeOf = (name: string): string => (name.endsWith('.jpg') ? 'image/jpeg' : 'image/webp');

export const cardRoutes: Routes = async (app, context) => {
  const { db } = context;
  await app.register(multipart);

  app.get('/api/admin/events/:event_id/cards', {
    config: { permission: 'event.view' },
    schema: { operationId: 'listCards', params: EventId, response: { 200: Cards } },
    handler: async ({ actor, params }) => {
      const event = await requireEvent(db, actor, 'event.view', params.event_id);
      return listCards(db, event.id);
    },
  });

  app.post('/api/admin/events/:event_id/cards', {
    config: { permission: 'event.edit' },
    preValidation: receiveCard,
    schema: {
      operationId: 'uploadCard',
      consumes: ['multipart/form-data'],
      params: EventId,
      querystring: UploadOptions,
      body: CardForm,
      response: { 201: Cards },
    },
    handler: ({ actor, params, query, body }) =>
      uploadCard(context, actor, params.event_id, body.file, query),
  });

  app.post('/api/admin/events/:event_id/cards/:card_id/publication', {
    config: { permission: 'event.edit' },
    schema: { operationId: 'publishCard', params: CardId, response: { 200: Cards } },
    handler: ({ actor, params }) => publishCard(context, actor, params.event_id, params.card_id),
  });

  app.delete('/api/admin/events/:event_id/cards/:card_id', {
    config: { permission: 'event.edit' },
    schema: { operationId: 'deleteCard', params: CardId, response: { 200: Cards } },
    handler: ({ actor, params }) => deleteCard(context, actor, params.event_id, params.card_id),
  });

  app.get('/api/admin/events/:event_id/cards/:card_id/files/:name', {
    config: { permission: 'event.view' },
    schema: { params: DraftFile },
    handler: async ({ actor, params: { event_id, card_id, name } }, reply) => {
      await requireEvent(db, actor, 'event.view', event_id);
      const bytes = await requireCardFile(db, card_id, name, event_id);
      return reply.type(typeOf(name)).send(bytes);
    },
  });

  app.get('/cards/:card_id/:name', {
    logLevel: 'warn',
    schema: { params: CardFile },
    handler: async ({ params: { card_id, name } }, reply) => {
      const bytes = await requireCardFile(db, card_id, name);
      return reply
        .type(typeOf(name))
        .header('cache-control', 'public, max-age=31536000, immutable')
        .header('x-robots-tag', 'noindex')
        .send(bytes);
    },
  });
};

/** Makes the form's one file the request's body. */
async function receiveCard(request: FastifyRequest): Promise<void> {
  const file = await request
    .file({ limits: { fileSize: LIMITS.cardBytes, fields: 0 } })
    .then((part) => (part?.fieldname === 'file' ? part.toBuffer() : undefined))
    .catch((error: { code?: string }) => {
      if (error.code === 'FST_REQ_FILE_TOO_LARGE') throw cardTooLarge();
    });
  if (!file) throw unusableCard('no_file');
  request.body = { file };
}
