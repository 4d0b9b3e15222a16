import { join } from 'node:path';
import compress, { type FastifyCompressOptions } from '@fastify/compress';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { accountRoutes } from './account/routes.ts';
import { auditRoutes } from './audit/routes.ts';
import { batchRoutes } from './batches/routes.ts';
import { cardRoutes } from './cards/routes.ts';
import { changeRoutes } from './changes/routes.ts';
import type { Context } from './context.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { deskRoutes } from './desk/routes.ts';
import { doctorRoutes } from './doctor/routes.ts';
import { doorRoutes } from './door/routes.ts';
import { duplicateRoutes } from './duplicates/routes.ts';
import { erasureRoutes } from './erasure/routes.ts';
import { eventRoutes } from './events/routes.ts';
import { exportRoutes } from './exports/routes.ts';
import { feedbackRoutes } from './feedback/routes.ts';
import { type FetchFromSns, fetchOverHttps } from './feedback/sns.ts';
import { loadFonts } from './guest-pages/fonts.ts';
import { isGuestRequest, sendTrouble, serveGuests } from './guest-pages/serve.ts';
import { tidyGuestUrl } from './guest-pages/tidy-url.ts';
import { guestRoutes } from './guests/routes.ts';
import { guardRoutes } from './http/access.ts';
import { serveAdmin } from './http/admin-files.ts';
import type { Api, Routes } from './http/api.ts';
import { logFailures } from './http/failure-log.ts';
import { healthRoutes } from './http/health.ts';
import { lazySerializer, lazyValidator } from './http/lazy-schemas.ts';
import { documentRoutes } from './http/openapi.ts';
import { answerWithProblems, sendProblem, toProblem } from './http/problems.ts';
import { RequestLog } from './http/request-log.ts';
import { importRoutes } from './imports/routes.ts';
import { messageRoutes } from './messages/routes.ts';
import { outboxRoutes } from './outbox/routes.ts';
import { pagePreviewRoutes } from './page-preview/routes.ts';
import { peopleRoutes } from './people/routes.ts';
import { printRoutes } from './print/routes.ts';
import { questionRoutes } from './questions/routes.ts';
import { recordedAnswerRoutes } from './recorded-answers/routes.ts';
import { reminderRoutes } from './reminders/routes.ts';
import { sampleRoutes } from './sample/routes.ts';
import { selectionRoutes } from './selection/routes.ts';
import { senderRoutes } from './sender/routes.ts';
import { sessionRoutes } from './session/routes.ts';
import { setupRoutes } from './setup/routes.ts';
import { suppressionRoutes } from './suppressions/routes.ts';
import { teamRoutes } from './team/routes.ts';
import { weddingRoutes } from './wedding/routes.ts';

export interface AppOptions {
  log: FastifyBaseLogger;
  /** The built files. Without them the admin and the fonts are not served. */
  distDir?: string;
  /** The addresses and CIDR ranges whose `X-Forwarded-For` is believed. */
  trustProxy?: string[];
  fetchFromSns?: FetchFromSns;
}

const FEATURES: Routes[] = [
  healthRoutes,
  setupRoutes,
  sessionRoutes,
  teamRoutes,
  weddingRoutes,
  sampleRoutes,
  eventRoutes,
  questionRoutes,
  dashboardRoutes,
  changeRoutes,
  cardRoutes,
  guestRoutes,
  peopleRoutes,
  selectionRoutes,
  recordedAnswerRoutes,
  importRoutes,
  duplicateRoutes,
  exportRoutes,
  doorRoutes,
  batchRoutes,
  deskRoutes,
  reminderRoutes,
  messageRoutes,
  senderRoutes,
  suppressionRoutes,
  outboxRoutes,
  auditRoutes,
  accountRoutes,
  doctorRoutes,
  erasureRoutes,
];

// The admin is used on phones too. Guest pages compress themselves.
const COMPRESSION: FastifyCompressOptions = {
  encodings: ['gzip'],
  zlibOptions: { level: 1 },
  threshold: 4 * 1024,
  syncThreshold: 128 * 1024,
  globalDecompression: false,
};

export async function buildApp(
  context: Context,
  { log, distDir, trustProxy, fetchFromSns = fetchOverHttps }: AppOptions,
): Promise<Api> {
  const fonts = loadFonts(distDir && join(distDir, 'fonts'));
  const app = Fastify({
    loggerInstance: log,
    trustProxy,
    logController: new RequestLog(),
    rewriteUrl: ({ url = '/' }) => tidyGuestUrl(url),
    // A path too long or too broken to be routed.
    frameworkErrors: (error, request, reply) =>
      isGuestRequest(request)
        ? sendTrouble(reply, 404, fonts)
        : sendProblem(reply, toProblem(error)),
  })
    .setValidatorCompiler(lazyValidator)
    .setSerializerCompiler(lazySerializer)
    .withTypeProvider<TypeBoxTypeProvider>();

  logFailures(app, context);
  answerWithProblems(app);
  await guardRoutes(app, context);
  await documentRoutes(app, distDir && join(distDir, 'api-docs'));
  await app.register(async (api: Api) => {
    await api.register(compress, COMPRESSION);
    for (const routes of FEATURES) await api.register(async (scope: Api) => routes(scope, context));
    await api.register(async (scope: Api) => pagePreviewRoutes(scope, context, fonts.urls));
    await api.register(async (scope: Api) => printRoutes(scope, context, fonts.urls));
  });
  await app.register(async (scope: Api) => feedbackRoutes(scope, context, fetchFromSns));
  await app.register((scope: Api) => serveGuests(scope, context, fonts));
  if (distDir) await app.register(serveAdmin, { adminDir: join(distDir, 'admin') });
  return app;
}
