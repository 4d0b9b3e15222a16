import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { Preview } from '../batches/schemas.ts';
import { describePlan, previewWave } from './describe-plan.ts';
import { addWave, removeWave, updateWave } from './edit-plan.ts';
import { NewWave, PreviewChoice, ReminderPlan, WaveChanges, WaveId } from './schemas.ts';

const PLAN = '/api/admin/events/:event_id/reminders';
const response = { 200: ReminderPlan };

export const reminderRoutes: Routes = (app, context) => {
  app.get(PLAN, {
    config: { permission: 'mail.view' },
    schema: { operationId: 'getReminderPlan', params: EventId, response },
    handler: ({ actor, params }) => describePlan(context, actor, params.event_id),
  });

  app.post(PLAN, {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'addWave',
      params: EventId,
      body: NewWave,
      response: { 201: ReminderPlan },
    },
    handler: ({ actor, params, body }) => addWave(context, actor, params.event_id, body),
  });

  app.patch(`${PLAN}/:wave_id`, {
    config: { permission: 'mail.send' },
    schema: { operationId: 'updateWave', params: WaveId, body: WaveChanges, response },
    handler: ({ actor, params, body }) => updateWave(context, actor, params, body),
  });

  app.delete(`${PLAN}/:wave_id`, {
    config: { permission: 'mail.send' },
    schema: { operationId: 'removeWave', params: WaveId, response },
    handler: ({ actor, params }) => removeWave(context, actor, params),
  });

  app.get('/api/admin/events/:event_id/reminder-preview', {
    config: { permission: 'mail.view' },
    schema: {
      operationId: 'previewWave',
      params: EventId,
      querystring: PreviewChoice,
      response: { 200: Preview },
    },
    handler: ({ actor, params, query }) => previewWave(context, actor, params.event_id, query),
  });
};
