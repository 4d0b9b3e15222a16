import {
  fontFileName,
  type Outline,
  type PictureView,
  type renderThemePicture,
} from '@dawat/render';
import type { Font } from 'fontkit';
import { loadSharp } from '../../core/sharp.ts';
import type { Fonts } from '../fonts.ts';

/** Letters are drawn as outlines from the theme's font file, so the machine's fonts play no part. */
export async function drawPicture(
  render: typeof renderThemePicture,
  view: PictureView,
  fonts: Fonts,
): Promise<Buffer> {
  const [sharp, fontkit] = await Promise.all([loadSharp(), import('fontkit')]);
  const svg = render(view, (lines, font) => {
    const url = fonts.urls.get(fontFileName(font));
    const bytes = url && fonts.bytesByUrl.get(url);
    const face = bytes && (fontkit.create(bytes) as Font);
    return lines.map((line) => (face ? outline(line, face) : null));
  });
  return sharp(Buffer.from(svg)).jpeg({ quality: 82, chromaSubsampling: '4:4:4' }).toBuffer();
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
