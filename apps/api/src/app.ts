import { join } from 'node:path';
import compress, { type FastifyCompressOptions } from '@fastify/compress';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { answerRoutes } from './answers/routes.ts';
import { auditRoutes } from './core/audit-log.ts';
import type { Context } from './core/context.ts';
import { serveAdmin } from './core/http/admin-files.ts';
import {
  type Api,
  answerWithDeclaredStatuses,
  lazySerializer,
  lazyValidator,
  type Routes,
} from './core/http/api.ts';
import { guardRoutes } from './core/http/guard.ts';
import { healthRoutes } from './core/http/health.ts';
import { logFailures, RequestLog } from './core/http/logs.ts';
import { documentRoutes } from './core/http/openapi.ts';
import { answerWithProblems, sendProblem, toProblem } from './core/http/problems.ts';
import { dashboardRoutes } from './day/dashboard/routes.ts';
import { doorRoutes } from './day/door/routes.ts';
import { homeRoutes } from './day/home/routes.ts';
import { printRoutes } from './day/print/routes.ts';
import { duplicateRoutes } from './guests/duplicates/routes.ts';
import { exportRoutes } from './guests/exports/routes.ts';
import { householdListRoutes } from './guests/households/list-routes.ts';
import { householdRoutes } from './guests/households/routes.ts';
import { importRoutes } from './guests/imports/routes.ts';
import { guestRoutes } from './guests/routes.ts';
import { draftRoutes } from './messages/batches/drafts.ts';
import { householdBatchRoutes } from './messages/batches/household-routes.ts';
import { batchRoutes } from './messages/batches/routes.ts';
import { changeRoutes } from './messages/changes.ts';
import { deskRoutes } from './messages/desk/routes.ts';
import { feedbackRoutes } from './messages/feedback/routes.ts';
import { type FetchFromSns, fetchOverHttps } from './messages/feedback/sns.ts';
import { historyRoutes } from './messages/history.ts';
import { logRoutes } from './messages/log/routes.ts';
import { reminderRoutes } from './messages/reminders/routes.ts';
import { senderRoutes } from './messages/sender/routes.ts';
import { loadFonts } from './pages/fonts.ts';
import { pagePreviewRoutes } from './pages/preview.ts';
import { isGuestRequest, sendTrouble, serveGuests } from './pages/serve.ts';
import { tidyGuestUrl } from './pages/tidy-url.ts';
import { teamRoutes } from './team/routes.ts';
import { resetRoutes } from './team/sign-in/reset/routes.ts';
import { signInRoutes } from './team/sign-in/routes.ts';
import { findSignedIn } from './team/sign-in/sessions.ts';
import { addressRoutes } from './upkeep/address/routes.ts';
import type { FetchSite } from './upkeep/address/visit.ts';
import { backupRoutes } from './upkeep/backups/routes.ts';
import { type BackupTools, NO_BACKUP_TOOLS } from './upkeep/backups/tools.ts';
import { deletionRoutes } from './upkeep/deletions/routes.ts';
import { mailAccountRoutes } from './upkeep/mail-account/routes.ts';
import { upkeepRoutes } from './upkeep/routes.ts';
import { cardRoutes } from './wedding/cards/routes.ts';
import { eventRoutes } from './wedding/events/routes.ts';
import { questionRoutes } from './wedding/questions/routes.ts';
import { weddingRoutes } from './wedding/routes.ts';

export interface AppOptions {
  log: FastifyBaseLogger;
  /** The built files. Without them the admin and the fonts are not served. */
  distDir?: string;
  /** The addresses and CIDR ranges whose `X-Forwarded-For` is believed. */
  trustProxy?: string[];
  /** The header, in lower case, that is read in place of `X-Forwarded-For`. */
  proxyHeader?: string;
  fetchFromSns?: FetchFromSns;
  backups?: BackupTools;
  /** How the server opens its own public address. */
  fetchSite?: FetchSite;
}

/** By subject, from the lowest up. */
const FEATURES: Routes[] = [
  ...[healthRoutes, auditRoutes, signInRoutes, resetRoutes, teamRoutes],
  ...[weddingRoutes, eventRoutes, questionRoutes, cardRoutes],
  ...[householdRoutes, guestRoutes, importRoutes, exportRoutes, duplicateRoutes],
  ...[
    batchRoutes,
    householdBatchRoutes,
    draftRoutes,
    deskRoutes,
    changeRoutes,
    reminderRoutes,
    logRoutes,
    senderRoutes,
  ],
  ...[householdListRoutes, historyRoutes],
  ...[answerRoutes, homeRoutes, dashboardRoutes, doorRoutes, upkeepRoutes, deletionRoutes],
  mailAccountRoutes,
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
  {
    log,
    distDir,
    trustProxy,
    proxyHeader,
    fetchFromSns = fetchOverHttps,
    fetchSite = fetch,
    backups = NO_BACKUP_TOOLS,
  }: AppOptions,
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

  if (proxyHeader) {
    app.addHook('onRequest', async ({ raw: { headers } }) => {
      headers['x-forwarded-for'] = headers[proxyHeader];
    });
  }
  logFailures(app, context);
  answerWithProblems(app);
  answerWithDeclaredStatuses(app);
  await guardRoutes(app, context.publicUrl, (request) => findSignedIn(request, context));
  await documentRoutes(app, distDir && join(distDir, 'api-docs'));
  await app.register(async (api: Api) => {
    await api.register(compress, COMPRESSION);
    for (const routes of FEATURES) await api.register(async (scope: Api) => routes(scope, context));
    await api.register(async (scope: Api) => backupRoutes(scope, context, backups));
    await api.register(async (scope: Api) => pagePreviewRoutes(scope, context, fonts.urls));
    await api.register(async (scope: Api) => printRoutes(scope, context, fonts.urls));
    await api.register(async (scope: Api) => addressRoutes(scope, context, fetchSite));
  });
  await app.register(async (scope: Api) => feedbackRoutes(scope, context, fetchFromSns));
  await app.register((scope: Api) => serveGuests(scope, context, fonts));
  if (distDir) await app.register(serveAdmin, { adminDir: join(distDir, 'admin') });
  return app;
}
