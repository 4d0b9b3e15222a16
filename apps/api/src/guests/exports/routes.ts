import type { ExportFormat } from '@dawat/domain';
import type { FastifyReply } from 'fastify';
import { asHeavyWork } from '../../core/heavy-work.ts';
import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { type Download, exportGuests, writeTemplate } from './export-guests.ts';
import { exportHouseholds } from './export-households.ts';
import {
  ExportQuery,
  ExportSelection,
  HouseholdExportQuery,
  HouseholdExportSelection,
  SheetFile,
  TemplateQuery,
} from './schemas.ts';

const MEDIA_TYPES: Record<ExportFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};

export const exportRoutes: Routes = (app, context) => {
  app.get('/api/admin/events/:event_id/guest-export', {
    config: { permission: 'guest.export' },
    // A HEAD would record links as shared that nobody received.
    exposeHeadRoute: false,
    schema: {
      operationId: 'exportGuests',
      params: EventId,
      querystring: ExportQuery,
      response: { 200: SheetFile },
    },
    handler: async ({ actor, params, query }, reply) =>
      attach(
        reply,
        await asHeavyWork('sheet', () => exportGuests(context, actor, params.event_id, query)),
      ),
  });

  app.post('/api/admin/events/:event_id/guest-export', {
    config: { permission: 'guest.export' },
    schema: {
      operationId: 'exportSelection',
      params: EventId,
      body: ExportSelection,
      response: { 200: SheetFile },
    },
    handler: async ({ actor, params, body }, reply) =>
      attach(
        reply,
        await asHeavyWork('sheet', () => exportGuests(context, actor, params.event_id, body)),
      ),
  });

  app.get('/api/admin/household-export', {
    config: { permission: 'guest.export' },
    exposeHeadRoute: false,
    schema: {
      operationId: 'exportHouseholds',
      querystring: HouseholdExportQuery,
      response: { 200: SheetFile },
    },
    handler: async ({ actor, query }, reply) =>
      attach(reply, await asHeavyWork('sheet', () => exportHouseholds(context, actor, query))),
  });

  app.post('/api/admin/household-export', {
    config: { permission: 'guest.export' },
    schema: {
      operationId: 'exportSelectedHouseholds',
      body: HouseholdExportSelection,
      response: { 200: SheetFile },
    },
    handler: async ({ actor, body }, reply) =>
      attach(reply, await asHeavyWork('sheet', () => exportHouseholds(context, actor, body))),
  });

  app.get('/api/admin/guest-template', {
    config: { permission: 'guest.import' },
    schema: {
      operationId: 'getGuestTemplate',
      querystring: TemplateQuery,
      response: { 200: SheetFile },
    },
    handler: async ({ query }, reply) => attach(reply, await writeTemplate(query.format)),
  });
};

function attach(reply: FastifyReply, { name, format, bytes }: Download): Buffer {
  reply
    .type(MEDIA_TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`);
  return bytes;
}
