import { setTimeout } from 'node:timers/promises';
import { type Actor, checkMessage, notFound, valuesOrRefuse } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { findGuests } from '../../guests/queries.ts';
import { getProgress } from './progress.ts';
import { recordBatch } from './record-batch.ts';
import type { Progress, SingleSend } from './schemas.ts';

const POLL_MS = 100;
const MOST_POLLS = 30;

/** A batch of one that goes ahead of the others. It waits a few seconds to tell how that went. */
export async function sendToGuest(
  context: Context,
  actor: Actor,
  guestId: string,
  { nonce, message, ...options }: SingleSend,
): Promise<Progress> {
  const [guest] = await findGuests(context.db, [guestId]);
  if (!guest) throw notFound('guest');
  const pane = { [guest.invitation_type]: valuesOrRefuse(checkMessage(message, 'message')) };
  const request = {
    ...options,
    batch_id: nonce,
    event_id: guest.event_id,
    guest_ids: [guest.id],
    messages: { [guest.preferred_locale]: pane },
  };
  await recordBatch(context, actor, request, 'single');

  for (let polls = 0; ; polls += 1) {
    const progress = await getProgress(context, actor, nonce);
    if (progress.done || progress.wait || polls === MOST_POLLS) return progress;
    await setTimeout(POLL_MS);
  }
}
