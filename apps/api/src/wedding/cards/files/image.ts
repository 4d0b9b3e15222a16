import { CARD_LINK_PREVIEW, CARD_WIDTHS, cardImageName, LIMITS } from '@dawat/domain';
import sharp, { type OutputInfo, type Sharp } from 'sharp';
import { unusableCard } from './refusals.ts';

export interface EncodedImage {
  width: number;
  height: number;
  files: { name: string; bytes: Buffer }[];
}

const PAGE_IMAGE_BYTES = 100_000;
const LINK_PREVIEW_BYTES = 300_000;
const TALLEST = 6_000;

/** Every file that a page or a chat app may ask for. They are made from bare pixels: no metadata. */
export async function encodeImage(upload: Buffer): Promise<EncodedImage> {
  const { data, info } = await decode(upload);
  const { width, height, channels } = info;
  const image = sharp(data, { raw: { width, height, channels } });
  const files = await Promise.all([
    ...CARD_WIDTHS.map(async (pixels) => ({
      name: cardImageName(pixels),
      bytes: await pageImage(image, Math.min(pixels, width)),
    })),
    linkPreview(image).then((bytes) => ({ name: CARD_LINK_PREVIEW, bytes })),
  ]);
  return { width, height, files };
}

async function decode(upload: Buffer): Promise<{ data: Buffer; info: OutputInfo }> {
  const damaged = (): never => {
    throw unusableCard('damaged_file');
  };
  const image = sharp(upload, { limitInputPixels: false });
  const { width, height } = await image.metadata().catch(damaged);
  if (width * height > LIMITS.cardPixels) throw unusableCard('too_many_pixels');
  return image
    .autoOrient()
    .resize(Math.max(...CARD_WIDTHS), TALLEST, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
}

/** Gives up quality first, which keeps lettering sharp, and then pixels, until the file fits. */
async function pageImage(image: Sharp, width: number, quality = 80): Promise<Buffer> {
  const bytes = await image.clone().resize(width).webp({ quality, effort: 3 }).toBuffer();
  if (bytes.length < PAGE_IMAGE_BYTES) return bytes;
  if (quality > 50) return pageImage(image, width, 50);
  const scale = Math.max(0.7, 0.96 * Math.sqrt(PAGE_IMAGE_BYTES / bytes.length));
  return pageImage(image, Math.floor(width * scale), quality);
}

/** The whole card on its own main colour: a crop would cut the names off. */
async function linkPreview(image: Sharp): Promise<Buffer> {
  const { dominant } = await image.stats();
  const framed = image.clone().resize(1200, 630, { fit: 'contain', background: dominant });
  for (let quality = 82; ; quality = Math.ceil(quality * 0.7)) {
    const bytes = await framed.clone().jpeg({ quality }).toBuffer();
    if (bytes.length < LINK_PREVIEW_BYTES) return bytes;
  }
}
