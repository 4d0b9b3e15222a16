import { invalidFields } from '@dawat/domain';
import type { Routes } from '../../core/http/api.ts';
import { listAudience } from './audiences.ts';
import { composeBatch } from './compose.ts';
import { recordBatch } from './record-batch.ts';
import {
  AudienceHouseholds,
  Composition,
  HouseholdAudienceQuery,
  HouseholdDraft,
  HouseholdSelection,
  NewHouseholdBatch,
  Preview,
  RecordedBatch,
  TestMail,
} from './schemas.ts';
import { previewMail, sendTestMail } from './try-out.ts';

/** One message for each household, about those of the chosen events that it is invited to. */
export const householdBatchRoutes: Routes = (app, context) => {
  app.post('/api/admin/send-batches/compose', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'composeHouseholdBatch',
      body: HouseholdSelection,
      response: { 200: Composition },
    },
    handler: ({ actor, body }) => composeBatch(context, actor, body),
  });

  app.post('/api/admin/send-batches/preview', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'previewHouseholdMail',
      body: HouseholdDraft,
      response: { 200: Preview },
    },
    handler: ({ actor, body }) => previewMail(context, actor, body),
  });

  app.post('/api/admin/test-mails', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'sendHouseholdTestMail',
      body: HouseholdDraft,
      response: { 202: TestMail },
    },
    handler: ({ actor, body }) => sendTestMail(context, actor, body),
  });

  app.post('/api/admin/send-batches', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'recordHouseholdBatch',
      body: NewHouseholdBatch,
      response: { 202: RecordedBatch },
    },
    handler: ({ actor, body: { is_single, ...batch } }) => {
      if (is_single && batch.household_ids.length > 1)
        throw invalidFields([{ field: 'is_single', message: 'This is for one household.' }]);
      return recordBatch(context, actor, batch, is_single ? 'single' : 'batch');
    },
  });

  app.get('/api/admin/send-batches/audience', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'listHouseholdAudience',
      querystring: HouseholdAudienceQuery,
      response: { 200: AudienceHouseholds },
    },
    handler: async ({ actor, query }) => {
      const { ids, ...parts } = await listAudience(context, actor, query);
      return { household_ids: ids, ...parts };
    },
  });
};
