import type { Routes } from '../../core/http/api.ts';
import { Checklist, getChecklist } from './checklist.ts';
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

  app.get(
    '/api/admin/checklist',
    {
      config: { permission: 'wedding.edit' },
      schema: { operationId: 'getChecklist', response: { 200: Checklist } },
    },
    () => getChecklist(context.db),
  );
};
