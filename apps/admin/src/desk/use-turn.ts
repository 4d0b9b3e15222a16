import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { api, type BodyOf, hasCode, unwrap } from '../api/client.ts';
import { type DeskGuest, type List, ofGuest, type Turn } from './api.ts';

const RENEW_HOLD_MS = 60_000;

/** Moving on from a guest. Without a handover it is a skip. */
export interface Pass {
  guest: DeskGuest;
  handover?: BodyOf<'recordHandover'>;
}

interface TurnAtDesk {
  query: UseQueryResult<Turn>;
  isSaving: boolean;
  /** Passes that the server never got. Their guests stay off the screen. */
  unsaved: Pass[];
  refusal: Error | null;
  pass(pass: Pass): void;
  undo(handover: NonNullable<Turn['last_handover']>): void;
}

/** A list's next guests. Passing one shows the next at once, and saves behind it. */
export function useTurn({ eventId, purpose, share }: List): TurnAtDesk {
  const client = useQueryClient();
  const queryKey = ['desk', 'turn', eventId, purpose, share];
  const passing = useRef(new Set<string>());
  const broughtBack = useRef<string>(undefined);
  const [saving, setSaving] = useState(0);
  const [unsaved, setUnsaved] = useState<Pass[]>([]);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey });

  function withoutPassing(turn: Turn): Turn {
    const guests = turn.guests.filter(({ id }) => !passing.current.has(id));
    return { ...turn, guests, left: turn.left - (turn.guests.length - guests.length) };
  }

  const query = useQuery({
    queryKey,
    queryFn: async (): Promise<Turn> => {
      const current = broughtBack.current ?? client.getQueryData<Turn>(queryKey)?.guests[0]?.id;
      const turn = await unwrap(
        api.POST('/api/admin/events/{event_id}/desk-turn', {
          params: { path: { event_id: eventId } },
          body: { purpose, share, current_guest_id: current },
        }),
      );
      broughtBack.current = undefined;
      return withoutPassing(turn);
    },
    refetchInterval: RENEW_HOLD_MS,
    // The holds end with the visit to this list, so its guests must not be shown again from memory.
    gcTime: 0,
  });

  const save = useMutation({
    mutationFn: ({ guest, handover }: Pass) =>
      unwrap(
        handover
          ? api.PUT('/api/admin/handovers/{handover_id}', {
              params: { path: { handover_id: guest.handover_id } },
              body: handover,
            })
          : api.PUT('/api/admin/guests/{guest_id}/desk-skip', {
              ...ofGuest(guest),
              body: { purpose },
            }),
      ),
    onSettled: async (_, error, pass) => {
      if (hasCode(error, 'unreachable')) {
        setUnsaved((others) => [...others, pass]);
      } else {
        passing.current.delete(pass.guest.id);
        if (error) setRefusal(error);
        await refresh();
      }
      setSaving((count) => count - 1);
    },
  });

  const undo = useMutation({
    mutationFn: async ({ id, guest_id }: NonNullable<Turn['last_handover']>) => {
      const params = { path: { handover_id: id } };
      await unwrap(api.DELETE('/api/admin/handovers/{handover_id}', { params }));
      broughtBack.current = guest_id;
      await refresh();
    },
    onSettled: (_, error) => setRefusal(error),
  });

  function pass(next: Pass): void {
    passing.current.add(next.guest.id);
    client.setQueryData<Turn>(queryKey, (turn) => turn && withoutPassing(turn));
    setUnsaved((all) => all.filter((other) => other !== next));
    setSaving((count) => count + 1);
    setRefusal(null);
    save.mutate(next);
  }

  const isSaving = saving > 0 || undo.isPending;
  return { query, isSaving, unsaved, refusal, pass, undo: undo.mutate };
}
