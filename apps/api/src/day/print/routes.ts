import type { FontUrls } from '@dawat/render';
import type { FastifyReply } from 'fastify';
import type { Context } from '../../core/context.ts';
import { asHeavyWork } from '../../core/heavy-work.ts';
import type { Api } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { PAGE_HEADERS } from '../../pages/page.ts';
import { printInvitations } from './print-invitations.ts';
import { drawPublicCode, printCatererSheet, printDoorList, printPoster } from './print-sheets.ts';
import { CodeFile, CodeQuery, HouseholdPrintRequest, PrintPage, PrintRequest } from './schemas.ts';

const PAGES = [
  ['poster', 'event.view', 'printPoster', printPoster],
  ['door-list', 'guest.view', 'printDoorList', printDoorList],
  ['caterer-sheet', 'guest.view', 'printCatererSheet', printCatererSheet],
] as const;

export function printRoutes(app: Api, base: Context, fontUrls: FontUrls): void {
  const context = { ...base, fontUrls };
  const schema = { params: EventId, response: { 200: PrintPage } };

  app.post('/api/admin/events/:event_id/print/invitations', {
    config: { permission: 'guest.export' },
    schema: { ...schema, operationId: 'printInvitations', body: PrintRequest },
    handler: async ({ actor, params, body }, reply) =>
      asPage(
        reply,
        await asHeavyWork('print', () => printInvitations(context, actor, [params.event_id], body)),
      ),
  });

  app.post('/api/admin/print/invitations', {
    config: { permission: 'guest.export' },
    schema: {
      operationId: 'printForHouseholds',
      body: HouseholdPrintRequest,
      response: schema.response,
    },
    handler: async ({ actor, body }, reply) =>
      asPage(
        reply,
        await asHeavyWork('print', () => printInvitations(context, actor, body.event_ids, body)),
      ),
  });

  for (const [path, permission, operationId, print] of PAGES) {
    app.get(`/api/admin/events/:event_id/print/${path}`, {
      config: { permission },
      schema: { ...schema, operationId },
      handler: async ({ actor, params }, reply) =>
        asPage(reply, await print(context, actor, params.event_id)),
    });
  }

  app.get('/api/admin/events/:event_id/qr-code', {
    config: { permission: 'event.view' },
    schema: {
      operationId: 'getPublicQrCode',
      params: EventId,
      querystring: CodeQuery,
      response: { 200: CodeFile },
    },
    handler: async ({ actor, params, query: { format } }, reply) => {
      const { name, bytes } = await drawPublicCode(context, actor, params.event_id, format);
      reply
        .type(format === 'svg' ? 'image/svg+xml' : 'image/png')
        .header('content-disposition', `attachment; filename="${name}"`);
      return bytes;
    },
  });
}

function asPage(reply: FastifyReply, page: string): string {
  reply.headers({ ...PAGE_HEADERS, 'cache-control': 'no-store' });
  return page;
}
