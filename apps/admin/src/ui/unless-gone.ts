import { notifications } from '@mantine/notifications';
import { hasCode, unwrap } from '../api/client.ts';

/**
 * For a call that removes its own subject. Repeated after a lost reply, or from a second tab, it
 * finds nothing: that is no failure, so this shows `message` and gives null. A co-host is refused
 * instead, when the subject has left her events.
 */
export async function unlessGone<Data>(
  call: Parameters<typeof unwrap<Data>>[0],
  message: string,
): Promise<Data | null> {
  try {
    return await unwrap(call);
  } catch (error) {
    if (!hasCode(error, 'not_found') && !hasCode(error, 'forbidden')) throw error;
    notifications.show({ message });
    return null;
  }
}
