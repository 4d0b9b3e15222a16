import { CARD_WIDTHS, cardImageName, LOCALES, links, oneAtATime } from '@dawat/domain';
import {
  MAIL_PICTURE_PIXELS,
  type PictureView,
  renderCardPicture,
  renderThemePicture,
} from '@dawat/render';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { loadSharp } from '../../core/sharp.ts';
import { requireCardFile } from '../../wedding/cards/queries.ts';
import { requireShownEvent } from '../../wedding/shown-event.ts';
import type { Fonts } from '../fonts.ts';
import { drawPicture } from './draw-picture.ts';
import { pictureView } from './picture-view.ts';

const schema = { params: Type.Object({ slug: Type.String() }) };

export function linkPreviewRoutes(app: Api, { db }: Context, fonts: Fonts): void {
  const pictureOf = keepPictures((view: PictureView) =>
    drawPicture(renderThemePicture, view, fonts),
  );

  app.get('/e/:slug/preview.jpg', { schema }, async ({ params }, reply) => {
    const picture = await pictureOf(pictureView(await requireShownEvent(db, params.slug)));
    return sendPicture(reply, picture, 86_400);
  });
}

/** A mail's picture. Its address names no guest, and outlives the card that it first showed. */
export function mailPictureRoutes(app: Api, { db }: Context, fonts: Fonts): void {
  const drawn = keepPictures((view: PictureView) => drawPicture(renderCardPicture, view, fonts));
  // Outlook shows no WebP, which is all that is stored of an upload at its own shape.
  const uploaded = keepPictures(async (cardId: string) => {
    const sharp = await loadSharp();
    return sharp(await requireCardFile(db, cardId, cardImageName(Math.max(...CARD_WIDTHS))))
      .resize({ width: MAIL_PICTURE_PIXELS, withoutEnlargement: true })
      .jpeg({ quality: 85 })
      .toBuffer();
  });

  for (const locale of LOCALES) {
    const path = links.mailPicture('', ':slug', locale);
    app.get(path, { schema, logLevel: 'warn' }, async ({ params }, reply) => {
      const event = await requireShownEvent(db, params.slug);
      const picture =
        event.card?.kind === 'image' ? uploaded(event.card.id) : drawn(pictureView(event, locale));
      // Briefly, so that a corrected card soon shows.
      return sendPicture(reply, await picture, 300);
    });
  }
}

function sendPicture(reply: FastifyReply, picture: Buffer, maxAgeSeconds: number): FastifyReply {
  return reply
    .type('image/jpeg')
    .headers({ 'cache-control': `public, max-age=${maxAgeSeconds}`, 'x-robots-tag': 'noindex' })
    .send(picture);
}

type Draw<View> = (view: View) => Promise<Buffer>;

/** Each drawing takes tens of megabytes. */
const inTurn = oneAtATime();

/** Keyed by what is stored, never by the URL. Requests that come together wait for one drawing. */
export function keepPictures<View>(draw: Draw<View>): Draw<View> {
  const pictures = new LRUCache<string, Buffer, { view: View }>({
    max: 20,
    fetchMethod: (_key, _stale, { context }) => inTurn(() => draw(context.view)),
  });
  return (view) => pictures.forceFetch(JSON.stringify(view), { context: { view } });
}
