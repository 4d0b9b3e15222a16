import { unescape as percentDecode } from 'node:querystring';
import type { Readable } from 'node:stream';
import { Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { networkOf } from '../../core/throttle.ts';
import { downloadBackup } from './download.ts';
import { BackupStanding, getBackupStanding } from './standing.ts';
import { StartedFromBackup, startFromBackup } from './start-from-backup.ts';
import type { BackupTools } from './tools.ts';

const BackupFile = {
  description: 'Gzipped SQL.',
  content: {
    'application/gzip': { schema: Type.Unsafe<Readable>({ type: 'string', format: 'binary' }) },
  },
};

const SetupHeaders = Type.Object({
  'setup-token': Type.String({
    description: 'The set-up code, percent-encoded, or what follows the # in the set-up link.',
  }),
});

export function backupRoutes(app: Api, context: Context, tools: BackupTools): void {
  // The upload stays in the socket until its operation reads it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _payload, done) => done(null));

  app.get('/api/admin/backups', {
    config: { permission: 'install.back_up' },
    schema: { operationId: 'getBackupStanding', response: { 200: BackupStanding } },
    handler: () => getBackupStanding(context),
  });

  app.get('/api/admin/backup', {
    config: { permission: 'install.back_up' },
    compress: false,
    // A HEAD would record a backup that nobody received.
    exposeHeadRoute: false,
    schema: { operationId: 'downloadBackup', response: { 200: BackupFile } },
    handler: async ({ actor }, reply) => {
      const { name, bytes } = await downloadBackup(context, tools, actor);
      reply
        .type('application/gzip')
        .header('content-disposition', `attachment; filename="${name}"`);
      return bytes;
    },
  });

  app.post('/api/setup/backup', {
    config: { permission: 'anyone' },
    schema: {
      operationId: 'startFromBackup',
      headers: SetupHeaders,
      body: BackupFile,
      response: { 200: StartedFromBackup },
    },
    // The schemas only document it: there is no parsed body, and a missing token is a wrong one.
    validatorCompiler: () => () => true,
    handler: (request) =>
      startFromBackup(context, tools, {
        token: percentDecode(request.headers['setup-token'] ?? ''),
        network: networkOf(request),
        statedBytes: Number(request.headers['content-length'] ?? 0),
        body: request.raw.iterator({ destroyOnReturn: false }),
        // A browser reads a refusal only once it has sent everything.
      }).finally(() => request.raw.resume()),
  });
}
