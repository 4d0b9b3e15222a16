import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useRef } from 'react';
import { api, unwrap } from '../api/client.ts';
import { isPending, type Tap } from '../handheld/tap-queue.ts';
import { type DeskTap, deskTaps, withoutTapped } from './desk-taps.ts';
import { type List, TURNS, type Turn } from './queries.ts';

const RENEW_HOLD_MS = 60_000;

type SentByHand = NonNullable<Turn['last_handover']>;

interface TurnAtDesk {
  query: UseQueryResult<Turn>;
  hasPending: boolean;
  undo: UseMutationResult<void, Error, SentByHand>;
}

/** A list's next guests, but for those whom this phone has tapped and not yet saved. */
export function useTurn({ eventId, purpose, share }: List): TurnAtDesk {
  const client = useQueryClient();
  const queryKey = [...TURNS, purpose, eventId, share];
  const broughtBack = useRef<string>(undefined);
  const taps = deskTaps.useTaps();
  const isAwaited = (tap: Tap<DeskTap>): boolean => isPending(tap) && tap.purpose === purpose;
  const asShown = (turn: Turn): Turn => withoutTapped(turn, deskTaps.read().filter(isAwaited));

  const query = useQuery({
    queryKey,
    async queryFn() {
      const before = client.getQueryData<Turn>(queryKey);
      const current = broughtBack.current ?? (before && asShown(before).guests[0]?.id);
      const turn = await unwrap(
        api.POST('/api/admin/events/{event_id}/desk-turn', {
          params: { path: { event_id: eventId } },
          body: { purpose, share, current_guest_id: current },
        }),
      );
      broughtBack.current = undefined;
      return turn;
    },
    select: asShown,
    refetchInterval: RENEW_HOLD_MS,
    // The holds end with the visit to this list, so its guests must not be shown again from memory.
    gcTime: 0,
  });

  const undo = useMutation({
    async mutationFn({ id, guest_id }: SentByHand) {
      const params = { path: { handover_id: id } };
      await unwrap(api.DELETE('/api/admin/handovers/{handover_id}', { params }));
      broughtBack.current = guest_id;
      await client.invalidateQueries({ queryKey });
    },
  });

  return { query, hasPending: taps.some(isAwaited), undo };
}
