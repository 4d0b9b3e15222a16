import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { EventId } from '../../core/schemas.ts';
import { GuestId } from '../../guests/schemas.ts';
import { listAudience } from './audiences.ts';
import { composeBatch } from './compose.ts';
import { getProgress, listBatchesWithWaits } from './progress.ts';
import { recordBatch } from './record-batch.ts';
import {
  AudienceGuests,
  AudienceQuery,
  BatchId,
  BatchQuery,
  Composition,
  Draft,
  ListedBatch,
  NewBatch,
  Preview,
  Progress,
  RecordedBatch,
  Selection,
  SingleSend,
  TestMail,
} from './schemas.ts';
import { sendToGuest } from './single-send.ts';
import { sendBatchNow, stopBatch } from './steer-batch.ts';
import { previewMail, sendTestMail } from './try-out.ts';

export const batchRoutes: Routes = (app, context) => {
  app.post('/api/admin/events/:event_id/send-batches/compose', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'composeBatch',
      params: EventId,
      body: Selection,
      response: { 200: Composition },
    },
    handler: ({ actor, params, body }) => composeBatch(context, actor, { ...params, ...body }),
  });

  app.post('/api/admin/events/:event_id/send-batches/preview', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'previewMail',
      params: EventId,
      body: Draft,
      response: { 200: Preview },
    },
    handler: ({ actor, params, body }) => previewMail(context, actor, { ...params, ...body }),
  });

  app.post('/api/admin/events/:event_id/test-mails', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'sendTestMail',
      params: EventId,
      body: Draft,
      response: { 202: TestMail },
    },
    handler: ({ actor, params, body }) => sendTestMail(context, actor, { ...params, ...body }),
  });

  app.post('/api/admin/events/:event_id/send-batches', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'recordBatch',
      params: EventId,
      body: NewBatch,
      response: { 202: RecordedBatch },
    },
    handler: ({ actor, params, body }) => recordBatch(context, actor, { ...params, ...body }),
  });

  app.post('/api/admin/guests/:guest_id/send', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'sendToGuest',
      params: GuestId,
      body: SingleSend,
      response: { 200: Progress },
    },
    handler: ({ actor, params, body }) => sendToGuest(context, actor, params.guest_id, body),
  });

  app.get('/api/admin/events/:event_id/send-batches/audience', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'listBulkAudience',
      params: EventId,
      querystring: AudienceQuery,
      response: { 200: AudienceGuests },
    },
    handler: async ({ actor, params, query }) => {
      const { ids, ...parts } = await listAudience(context, actor, { ...params, ...query });
      return { guest_ids: ids, ...parts };
    },
  });

  app.get('/api/admin/send-batches', {
    config: { permission: 'mail.view' },
    schema: {
      operationId: 'listBatches',
      querystring: BatchQuery,
      response: { 200: Page(ListedBatch) },
    },
    handler: ({ actor, query }) => listBatchesWithWaits(context, actor, query),
  });

  app.get('/api/admin/send-batches/:batch_id', {
    config: { permission: 'mail.view' },
    schema: { operationId: 'getBatchProgress', params: BatchId, response: { 200: Progress } },
    handler: ({ actor, params }) => getProgress(context, actor, params.batch_id),
  });

  app.post('/api/admin/send-batches/:batch_id/stop', {
    config: { permission: 'mail.send' },
    schema: { operationId: 'stopBatch', params: BatchId, response: { 200: Progress } },
    handler: ({ actor, params }) => stopBatch(context, actor, params.batch_id),
  });

  app.post('/api/admin/send-batches/:batch_id/send-now', {
    config: { permission: 'mail.send' },
    schema: { operationId: 'sendBatchNow', params: BatchId, response: { 200: Progress } },
    handler: ({ actor, params }) => sendBatchNow(context, actor, params.batch_id),
  });
};
