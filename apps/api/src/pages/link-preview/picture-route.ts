import { fontFileName, type Outline, type PictureView, renderThemePicture } from '@dawat/render';
import type { Font } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { Type } from 'typebox';
import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { requireShownEvent } from '../../wedding/shown-event.ts';
import type { Fonts } from '../fonts.ts';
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

/** Letters are drawn as outlines from the theme's font file, so the machine's fonts play no part. */
async function drawPicture(view: PictureView, fonts: Fonts): Promise<Buffer> {
  const [{ default: sharp }, fontkit] = await Promise.all([import('sharp'), import('fontkit')]);
  const svg = renderThemePicture(view, (lines, font) => {
    const url = fonts.urls.get(fontFileName(font));
    const bytes = url && fonts.bytesByUrl.get(url);
    const face = bytes && (fontkit.create(bytes) as Font);
    return lines.map((line) => (face ? outline(line, face) : null));
  });
  return sharp(Buffer.from(svg)).jpeg({ quality: 88, chromaSubsampling: '4:4:4' }).toBuffer();
}

function outline(text: string, font: Font): Outline | null {
  if (font.glyphsForString(text).some(({ id }) => id === 0)) return null;
  const { glyphs, positions } = font.layout(text);
  let path = '';
  let x = 0;
  for (const [index, { xOffset, yOffset, xAdvance }] of positions.entries()) {
    path += glyphs[index]?.path
      .translate(x + xOffset, yOffset)
      .scale(1, -1)
      .toSVG();
    x += xAdvance;
  }
  return { path, width: x / font.unitsPerEm, unitsPerEm: font.unitsPerEm };
}
