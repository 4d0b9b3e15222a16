import type { PictureView } from '@dawat/render';
import { LRUCache } from 'lru-cache';
import { Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { requireShownEvent } from '../../wedding/shown-event.ts';
import type { Fonts } from '../fonts.ts';
import { drawPicture } from './draw-picture.ts';
import { pictureView } from './picture-view.ts';

const schema = { params: Type.Object({ slug: Type.String() }) };

export function linkPreviewRoutes(app: Api, { db }: Context, fonts: Fonts): void {
  const pictureOf = keepPictures((view) => drawPicture(view, fonts));

  app.get('/e/:slug/preview.jpg', { schema }, async ({ params }, reply) => {
    const picture = await pictureOf(pictureView(await requireShownEvent(db, params.slug)));
    return reply
      .type('image/jpeg')
      .headers({ 'cache-control': 'public, max-age=86400', 'x-robots-tag': 'noindex' })
      .send(picture);
  });
}

type Draw = (view: PictureView) => Promise<Buffer>;

/** Keyed by what is stored, never by the URL. Requests that come together wait for one drawing. */
export function keepPictures(draw: Draw): Draw {
  const pictures = new LRUCache<string, Buffer, PictureView>({
    max: 20,
    fetchMethod: (_key, _stale, { context: view }) => draw(view),
  });
  return (view) => pictures.forceFetch(JSON.stringify(view), { context: view });
}
