import { createHash } from 'node:crypto';
import { links, themeOf } from '@dawat/domain';
import type { PictureView } from '@dawat/render';
import type { ShownEvent } from '../../wedding/shown-event.ts';

export function pictureView(event: ShownEvent): PictureView {
  return { theme: themeOf(event), bride: event.bride_name, groom: event.groom_name };
}

/** Chat apps keep a picture by its URL, so the URL changes with what the picture shows. */
export function themePicturePath(event: ShownEvent): string {
  const digest = createHash('sha256').update(JSON.stringify(pictureView(event)));
  return `${links.themePicture('', event.slug)}?v=${digest.digest('hex').slice(0, 8)}`;
}
