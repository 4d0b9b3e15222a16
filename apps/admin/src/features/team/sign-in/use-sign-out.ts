import { notifications } from '@mantine/notifications';
import { api, unwrap } from '../../../api/client.ts';

export function useSignOut(): () => void {
  return () =>
    unwrap(api.DELETE('/api/session')).then(
      // A full load, so that nothing of the wedding stays in memory.
      () => window.location.assign('/admin/'),
      (error: Error) => notifications.show({ color: 'red', message: error.message }),
    );
}
