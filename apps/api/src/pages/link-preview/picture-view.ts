import { createHash } from 'node:crypto';
import { type Locale, links, themeOf } from '@dawat/domain';
import type { PictureView } from '@dawat/render';
import type { ShownEvent } from '../../wedding/shown-event.ts';

export function pictureView(event: ShownEvent, locale: Locale = 'en'): PictureView {
  const view = { theme: themeOf(event), bride: event.bride_name, groom: event.groom_name };
  const { bride_name_bn: bride, groom_name_bn: groom } = event;
  return locale === 'bn' && bride && groom ? { ...view, bangla: { bride, groom } } : view;
}

/** Chat apps keep a picture by its URL, so the URL changes with what the picture shows. */
export function themePicturePath(event: ShownEvent): string {
  const digest = createHash('sha256').update(JSON.stringify(pictureView(event)));
  return `${links.themePicture('', event.slug)}?v=${digest.digest('hex').slice(0, 8)}`;
}
