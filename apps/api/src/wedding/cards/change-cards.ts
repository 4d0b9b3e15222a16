import type { Actor } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { asHeavyWork } from '../../core/heavy-work.ts';
import { refuseUnseen } from '../../core/seen.ts';
import { requireEvent } from '../events/queries.ts';
import { readCard } from './files/read-card.ts';
import {
  isPublished,
  listCards,
  publishDraft,
  removeCard,
  replaceDraft,
  unpublishCard,
} from './queries.ts';
import type { Cards, UploadOptions } from './schemas.ts';

/** Replaces the draft. The published card stays as it is. */
export async function uploadCard(
  context: Context,
  actor: Actor,
  eventId: string,
  upload: Buffer,
  { seen_draft }: UploadOptions = {},
): Promise<Cards> {
  // Asked twice, so that the slow work is neither done for a stranger nor under the event's lock.
  await requireEvent(context.db, actor, 'event.edit', eventId);
  const content = await asHeavyWork('card', () => readCard(upload));
  return changeCards(context, actor, eventId, async (tx) => {
    const { draft } = await listCards(tx.db, eventId);
    if (draft && seen_draft) refuseUnseen({ draft: seen_draft }, { draft: draft.id }, {});
    const id = await replaceDraft(tx.db, eventId, content, tx.clock.now());
    await recordAudit(tx, actor, { action: 'card.uploaded', eventId, subjectId: id });
  });
}

/** By id, so that nobody publishes a draft that replaced the one they looked at. */
export function publishCard(
  context: Context,
  actor: Actor,
  eventId: string,
  cardId: string,
): Promise<Cards> {
  return changeCards(context, actor, eventId, async (tx) => {
    if (await isPublished(tx.db, eventId, cardId)) return;
    await publishDraft(tx.db, eventId);
    await recordAudit(tx, actor, { action: 'card.published', eventId, subjectId: cardId });
  });
}

export function deleteCard(
  context: Context,
  actor: Actor,
  eventId: string,
  cardId: string,
): Promise<Cards> {
  return changeCards(context, actor, eventId, async (tx) => {
    const details = await removeCard(tx.db, eventId, cardId);
    await recordAudit(tx, actor, { action: 'card.deleted', eventId, subjectId: cardId, details });
  });
}

/**
 * Makes the card a draft again if it is the published one, or deletes it if a newer draft waits.
 * The caller holds the event's lock.
 */
export async function withdrawCard(
  tx: Context,
  actor: Actor,
  eventId: string,
  cardId: string,
): Promise<void> {
  const { draft, published } = await listCards(tx.db, eventId);
  if (published?.id !== cardId) return;
  await (draft ? removeCard(tx.db, eventId, cardId) : unpublishCard(tx.db, cardId));
  const action = draft ? 'card.deleted' : 'card.withdrawn';
  await recordAudit(tx, actor, { action, eventId, subjectId: cardId });
}

function changeCards(
  context: Context,
  actor: Actor,
  eventId: string,
  change: (tx: Context) => Promise<void>,
): Promise<Cards> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    await requireEvent(tx.db, actor, 'event.edit', eventId);
    await change(tx);
    return listCards(tx.db, eventId);
  });
}
