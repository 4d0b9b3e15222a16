import { Type } from 'typebox';
import type { Routes } from '../core/http/api.ts';
import { EventId, Id, NoContent, OneOf, Strict } from '../core/schemas.ts';
import { Household } from '../guests/households/schemas.ts';
import { Guest, GuestId } from '../guests/schemas.ts';
import { Checklist, getChecklist } from './checks/checklist.ts';
import { checkDiskAlone, checkInstall } from './checks/run-checks.ts';
import { CheckList } from './checks/verdict.ts';
import {
  Erased,
  ErasurePreview,
  ErasureRequest,
  eraseGuestData,
  previewErasure,
} from './erasure.ts';
import { mergeGuests, mergeHouseholds } from './merging/merge-households.ts';
import { GuestMerge, HouseholdMerge } from './merging/schemas.ts';
import { ReplacedLinks, replaceLinks } from './replace-links.ts';
import { addSampleWedding, removeSampleWedding } from './sample/sample-wedding.ts';
import { RecentImport, UndoReport } from './undo-import/schemas.ts';
import { listImports, undoImport } from './undo-import/undo-import.ts';

export const upkeepRoutes: Routes = (app, context) => {
  app.post('/api/admin/merges', {
    config: { permission: 'guest.delete' },
    schema: { operationId: 'mergeHouseholds', body: HouseholdMerge, response: { 200: Household } },
    handler: ({ actor, body }) => mergeHouseholds(context, actor, body),
  });

  app.post('/api/admin/events/:event_id/merges', {
    config: { permission: 'guest.delete' },
    schema: {
      operationId: 'mergeGuests',
      params: EventId,
      body: GuestMerge,
      response: { 200: Guest },
    },
    handler: ({ actor, params, body }) => mergeGuests(context, actor, params.event_id, body),
  });

  app.get('/api/admin/events/:event_id/guest-imports', {
    config: { permission: 'guest.import' },
    schema: {
      operationId: 'listImports',
      params: EventId,
      response: { 200: Strict({ items: Type.Array(RecentImport) }) },
    },
    handler: async ({ actor, params }) => ({
      items: await listImports(context.db, actor, params.event_id),
    }),
  });

  app.get('/api/admin/guest-imports', {
    config: { permission: 'guest.import' },
    schema: {
      operationId: 'listWeddingImports',
      response: { 200: Strict({ items: Type.Array(RecentImport) }) },
    },
    handler: async ({ actor }) => ({ items: await listImports(context.db, actor) }),
  });

  app.delete('/api/admin/guest-imports/:import_id', {
    config: { permission: 'guest.delete' },
    schema: {
      operationId: 'undoImport',
      params: Strict({ import_id: Id }),
      response: { 200: UndoReport },
    },
    handler: ({ actor, params }) => undoImport(context, actor, params.import_id),
  });
  app.post('/api/admin/guests/:guest_id/link-replacement', {
    config: { permission: 'guest.edit' },
    schema: { operationId: 'replaceLinks', params: GuestId, response: { 200: ReplacedLinks } },
    handler: ({ actor, params }) => replaceLinks(context, actor, params.guest_id),
  });
  app.get('/api/admin/erasure', {
    config: { permission: 'guest.erase_all' },
    schema: { operationId: 'previewErasure', response: { 200: ErasurePreview } },
    handler: ({ actor }) => previewErasure(context, actor),
  });

  app.post('/api/admin/erasure', {
    config: { permission: 'guest.erase_all' },
    schema: { operationId: 'eraseGuestData', body: ErasureRequest, response: { 200: Erased } },
    handler: ({ actor, body }) => eraseGuestData(context, actor, body.confirmation),
  });
  app.post('/api/admin/sample', {
    config: { permission: 'wedding.edit' },
    schema: { operationId: 'addSample', response: { 204: NoContent } },
    handler: ({ actor }) => addSampleWedding(context, actor),
  });

  app.delete('/api/admin/sample', {
    config: { permission: 'wedding.edit' },
    schema: { operationId: 'removeSample', response: { 204: NoContent } },
    handler: ({ actor }) => removeSampleWedding(context, actor),
  });

  app.get('/api/admin/checks', {
    config: { permission: 'install.check' },
    schema: {
      operationId: 'checkInstall',
      querystring: Strict({ only: Type.Optional(OneOf(['server', 'mail'] as const)) }),
      response: { 200: CheckList },
    },
    handler: ({ actor, query }) => checkInstall(context, actor, query.only),
  });

  app.get('/api/admin/checks/disk', {
    config: { permission: 'wedding.view' },
    schema: { operationId: 'checkDisk', response: { 200: CheckList } },
    handler: ({ actor }) => checkDiskAlone(context, actor),
  });

  app.get('/api/admin/checklist', {
    config: { permission: 'wedding.edit' },
    schema: { operationId: 'getChecklist', response: { 200: Checklist } },
    handler: () => getChecklist(context.db),
  });
};
