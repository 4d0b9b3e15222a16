import { type Actor, DICTIONARY, defaultMessage, fillMessage, links } from '@dawat/domain';
import { finishMail } from '@dawat/worker';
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
  const name = DICTIONARY[locale].message.testName;
  const link = links.invitation(publicUrl, 'preview');
  const message = defaultMessage({ wedding, event }, { locale, type: 'single' }, kind);
  const mail = finishMail({
    event,
    locale,
    ...fillMessage(message, { name, link }),
    invitationUrl: link,
    unsubscribeUrl: links.unsubscribe(publicUrl, 'preview'),
  });
  return { to_name: name, ...mail };
}
