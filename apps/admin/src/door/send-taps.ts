import { ApiError, api, unwrap } from '../api/client.ts';
import { refreshCounts, showGuest } from './queries.ts';
import { onTapsChange, readTaps, removeTap, type Setback, setBack, type Tap } from './taps.ts';

const RETRY_MS = 3_000;
const TIMEOUT_MS = 10_000;
/** Answers that a retry cannot change. After a 401, a new link lets the tap land. */
const FINAL_STATUSES = [403, 404, 422];

let isSending = false;

export function keepSending(): void {
  onTapsChange(sendWaiting);
  addEventListener('online', sendWaiting);
  setInterval(sendWaiting, RETRY_MS);
  void sendWaiting();
}

/** One at a time and in order, since a correction builds on the tap before it. */
async function sendWaiting(): Promise<void> {
  const tap = readTaps().find(({ setback }) => !setback);
  if (isSending || !tap) return;
  isSending = true;
  const outcome = await send(tap).catch(judgeFailure);
  isSending = false;
  if (outcome === 'retry') return;
  refreshCounts();
  // Either change to the queue starts the next tap.
  if (outcome === 'landed') removeTap(tap);
  else setBack(tap, outcome);
}

async function send(tap: Tap): Promise<Setback | 'landed'> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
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

function judgeFailure(error: unknown): Setback | 'retry' {
  const isFinal =
    error instanceof ApiError &&
    error.problem.code !== 'unreachable' &&
    FINAL_STATUSES.includes(error.problem.status);
  return isFinal ? { why: 'refused' } : 'retry';
}
