import type { HandPurpose } from '@dawat/domain';
import { api, type BodyOf, unwrap } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { createTapQueue } from '../handheld/tap-queue.ts';
import { type DeskGuest, ofGuest, TURNS, type Turn } from './queries.ts';

/** Moving on from a guest. With nothing sent it is a skip. */
export interface DeskTap {
  guest: Pick<DeskGuest, 'id' | 'name' | 'handover_id'>;
  purpose: HandPurpose;
  handover?: Omit<BodyOf<'recordHandover'>, 'purpose'>;
}

export const deskTaps = createTapQueue<DeskTap>({
  storedAs: 'dawat.desk.passes',
  // A mark says who sent the invitation.
  isHandedOn: false,
  send,
  onSettled(tap) {
    // A turn from before the tap, on screen or on its way, would offer the guest a second time.
    void queryClient.cancelQueries({ queryKey: TURNS });
    queryClient.setQueriesData<Turn>(
      { queryKey: [...TURNS, tap.purpose] },
      (turn) => turn && { ...withoutTapped(turn, [tap]), last_handover: null },
    );
    void queryClient.invalidateQueries({ queryKey: TURNS });
  },
});

/** A turn as it will be once these taps have landed. */
export function withoutTapped(turn: Turn, tapped: DeskTap[]): Turn {
  const marked = tapped.flatMap(
    ({ handover }) => handover?.guests.map(({ guest_id }) => guest_id) ?? [],
  );
  const unmarked = turn.guests.filter(({ id }) => !marked.includes(id));
  return {
    ...turn,
    guests: unmarked.filter(({ id }) => !tapped.some(({ guest }) => guest.id === id)),
    left: turn.left - (turn.guests.length - unmarked.length),
  };
}

async function send({ guest, purpose, handover }: DeskTap, signal: AbortSignal): Promise<'landed'> {
  await unwrap(
    handover
      ? api.PUT('/api/admin/handovers/{handover_id}', {
          params: { path: { handover_id: guest.handover_id } },
          body: { purpose, ...handover },
          signal,
        })
      : api.PUT('/api/admin/guests/{guest_id}/desk-skip', {
          ...ofGuest(guest),
          body: { purpose },
          signal,
        }),
  );
  return 'landed';
}
