import { FIT_SCRIPT, type FontUrls } from '@dawat/render';
import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { PAGE_HEADERS, policyAllowing } from '../page.ts';
import { previewPage, previewThemeCard } from './preview-page.ts';
import { PreviewChoices } from './schemas.ts';

const config = { permission: 'event.view' } as const;
const schema = {
  params: EventId,
  querystring: PreviewChoices,
  response: { 200: { description: 'A page', content: { 'text/html': { schema: Type.String() } } } },
};

export function pagePreviewRoutes(app: Api, context: Context, fontUrls: FontUrls): void {
  const pages = { ...context, fontUrls };

  app.get(
    '/api/admin/events/:event_id/preview',
    { config, schema: { ...schema, operationId: 'previewPage' } },
    async ({ actor, params, query }, reply) =>
      sendPreview(reply, await previewPage(pages, actor, params.event_id, query)),
  );

  app.get(
    '/api/admin/events/:event_id/theme-card',
    { config, schema: { ...schema, operationId: 'previewThemeCard' } },
    async ({ actor, params, query }, reply) =>
      sendPreview(reply, await previewThemeCard(pages, actor, params.event_id, query)),
  );
}

/** The sandbox posts no form, and the script for "opened" is not allowed. */
function sendPreview(reply: FastifyReply, page: string): FastifyReply {
  const policy = `${policyAllowing(FIT_SCRIPT)}; sandbox allow-same-origin allow-scripts`;
  return reply.headers({ ...PAGE_HEADERS, 'content-security-policy': policy }).send(page);
}
