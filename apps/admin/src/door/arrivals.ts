import { api, unwrap } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { createTapQueue, isPending, type Setback, type Tap } from '../handheld/tap-queue.ts';

export type Arrival = { arrived: number } & (
  | { kind: 'check_in'; guest_id: string; name: string; seen: number }
  | { kind: 'walk_in' | 'undo_walk_in'; event_id: string; walk_in_id: string }
);

export const arrivals = createTapQueue<Arrival>({
  storedAs: 'dawat.door.taps',
  // The guest has arrived whoever saves it, and the last shift may never sign in again.
  isHandedOn: true,
  send,
  onSettled() {
    void queryClient.invalidateQueries({ queryKey: ['count'] });
    void queryClient.invalidateQueries({ queryKey: ['found', 'search'] });
  },
});

/** The count that this phone has yet to send for a guest, if there is one. */
export function pendingCount(taps: Tap<Arrival>[], guestId: string): number | undefined {
  return taps.findLast(
    (tap) => tap.kind === 'check_in' && tap.guest_id === guestId && isPending(tap),
  )?.arrived;
}

async function send(tap: Tap<Arrival>, signal: AbortSignal): Promise<Setback | 'landed'> {
  if (tap.kind === 'check_in') {
    const { id, guest_id, arrived, seen } = tap;
    const guest = await unwrap(
      api.POST('/api/admin/guests/{guest_id}/check-in', {
        params: { path: { guest_id } },
        body: { arrived, seen, tap_id: id },
        signal,
      }),
    );
    showGuest(guest);
    return guest.arrived === arrived ? 'landed' : { why: 'overtaken', arrived: guest.arrived };
  }
  const path = '/api/admin/events/{event_id}/walk-ins/{walk_in_id}';
  const params = { path: { event_id: tap.event_id, walk_in_id: tap.walk_in_id } };
  await unwrap(
    tap.kind === 'walk_in'
      ? api.PUT(path, { params, signal, body: { arrived: tap.arrived } })
      : api.DELETE(path, { params, signal }),
  );
  return 'landed';
}

function showGuest(guest: { id: string }): void {
  queryClient.setQueriesData<{ items: { id: string }[] }>(
    { queryKey: ['found'] },
    (found) =>
      found && { ...found, items: found.items.map((one) => (one.id === guest.id ? guest : one)) },
  );
}
