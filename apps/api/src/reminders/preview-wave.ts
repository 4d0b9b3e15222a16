import { type Actor, DICTIONARY, defaultMessage } from '@dawat/domain';
import { previewFor } from '../batches/preview.ts';
import type { Preview } from '../batches/schemas.ts';
import type { Context } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { requireWedding } from '../wedding/queries.ts';
import type { PreviewChoice } from './schemas.ts';

/** For no guest in particular, since a plan is made before anybody has answered. */
export async function previewWave(
  { db, publicUrl }: Context,
  actor: Actor,
  eventId: string,
  { kind, locale }: PreviewChoice,
): Promise<Preview> {
  const event = await requireEvent(db, actor, 'mail.view', eventId);
  const wedding = await requireWedding(db);
  const nobody = { name: DICTIONARY[locale].message.testName, token: 'preview', locale };
  const message = defaultMessage({ wedding, event }, { locale, type: 'single' }, kind);
  return previewFor(publicUrl, event, nobody, message);
}
