import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client.ts';

export const backupsQuery = queryOptions({
  queryKey: ['backups'],
  queryFn: () => unwrap(api.GET('/api/admin/backups')),
});
