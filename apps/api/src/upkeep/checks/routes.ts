import type { Routes } from '../../core/http/api.ts';
import { checkDiskAlone, checkInstall } from './run-checks.ts';
import { CheckList } from './schemas.ts';

export const doctorRoutes: Routes = (app, context) => {
  app.get(
    '/api/admin/checks',
    {
      config: { permission: 'install.check' },
      schema: { operationId: 'checkInstall', response: { 200: CheckList } },
    },
    ({ actor }) => checkInstall(context, actor),
  );

  app.get(
    '/api/admin/checks/disk',
    {
      config: { permission: 'install.check' },
      schema: { operationId: 'checkDisk', response: { 200: CheckList } },
    },
    ({ actor }) => checkDiskAlone(context, actor),
  );
};
