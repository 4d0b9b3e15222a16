import { isLoopback } from '@dawat/domain';
import type { Rehearsal } from '@dawat/render';
import type { Context } from '../../core/context.ts';

/** Why the event's links must not be handed out, on paper, in an export or at the desk. */
export function rehearsalOf(
  { publicUrl }: Context,
  event: { is_sample: boolean },
): Rehearsal | null {
  if (event.is_sample) return 'sample';
  return isLoopback(publicUrl) ? 'loopback' : null;
}
