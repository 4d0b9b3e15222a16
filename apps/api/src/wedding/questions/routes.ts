import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { EventId, NoContent } from '../../core/schemas.ts';
import { requireEvent } from '../events/queries.ts';
import { addQuestion, deleteQuestion, orderQuestions, replaceQuestion } from './edit-questions.ts';
import { listQuestions } from './queries.ts';
import {
  Erasure,
  NewQuestion,
  Question,
  QuestionChanges,
  QuestionId,
  QuestionOrder,
} from './schemas.ts';

export const questionRoutes: Routes = (app, context) => {
  const config = { permission: 'event.edit' } as const;

  app.get('/api/admin/events/:event_id/questions', {
    config: { permission: 'event.view' },
    schema: { operationId: 'listQuestions', params: EventId, response: { 200: Page(Question) } },
    handler: async ({ actor, params }) => {
      const event = await requireEvent(context.db, actor, 'event.view', params.event_id);
      const items = await listQuestions(context.db, event.id);
      return { total: items.length, items };
    },
  });

  app.post('/api/admin/events/:event_id/questions', {
    config,
    schema: {
      operationId: 'addQuestion',
      params: EventId,
      body: NewQuestion,
      response: { 201: Question },
    },
    handler: ({ actor, params, body }) => addQuestion(context, actor, params.event_id, body),
  });

  app.put('/api/admin/events/:event_id/question-order', {
    config,
    schema: {
      operationId: 'orderQuestions',
      params: EventId,
      body: QuestionOrder,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, body }) => orderQuestions(context, actor, params.event_id, body),
  });

  app.put('/api/admin/questions/:question_id', {
    config,
    schema: {
      operationId: 'replaceQuestion',
      params: QuestionId,
      querystring: Erasure,
      body: QuestionChanges,
      response: { 200: Question },
    },
    handler: ({ actor, params, query, body }) =>
      replaceQuestion(context, actor, params.question_id, body, query.erase_answers),
  });

  app.delete('/api/admin/questions/:question_id', {
    config,
    schema: {
      operationId: 'deleteQuestion',
      params: QuestionId,
      querystring: Erasure,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, query }) =>
      deleteQuestion(context, actor, params.question_id, query.erase_answers),
  });
};
