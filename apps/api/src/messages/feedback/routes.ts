import { isOutage } from '@dawat/db';
import { Refusal } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { sendProblem } from '../../core/http/problems.ts';
import { receive } from './receive.ts';
import { type FetchFromSns, SnsMessage, Topic } from './sns.ts';

export function feedbackRoutes(app: Api, context: Context, fetchFromSns: FetchFromSns): void {
  const { sesTopicArn } = context.mail;
  if (!sesTopicArn) return;
  const topic = new Topic(sesTopicArn, fetchFromSns);

  // SNS labels its JSON as plain text.
  app.addContentTypeParser(
    'text/plain',
    { parseAs: 'string' },
    app.getDefaultJsonParser('error', 'error'),
  );
  app.post('/api/webhooks/ses', {
    config: { permission: 'anyone' },
    schema: { hide: true, body: SnsMessage },
    handler: async ({ body, log }, reply) => {
      try {
        await receive(context, topic, body);
        return reply.send();
      } catch (err) {
        if (err instanceof Refusal || isOutage(err as Error)) throw err;
        log.warn({ err }, 'could not take an SNS message; SNS will send it again');
        return sendProblem(reply, { status: 503, code: 'try_again', detail: 'Send this again.' });
      }
    },
  });
}
