import { CARD_LINK_PREVIEW, CARD_WIDTHS, cardImageName, LIMITS } from '@dawat/domain';
import type { Metadata, OutputInfo, Sharp } from 'sharp';
import { loadSharp } from '../../../core/sharp.ts';
import { unusableCard } from './refusals.ts';

export interface EncodedImage {
  width: number;
  height: number;
  files: { name: string; bytes: Buffer }[];
}

const PAGE_IMAGE_BYTES = 100_000;
const LINK_PREVIEW_BYTES = 300_000;
const TALLEST = 4_000;
const MOST_DECODING_BYTES = 80e6;
/** About how many rows are in memory at once, of a picture that is read from top to bottom. */
const ROWS_HELD = 1_000;

/** Every file that a page or a chat app may ask for. They are made from bare pixels: no metadata. */
export async function encodeImage(upload: Buffer): Promise<EncodedImage> {
  const sharp = await loadSharp();
  const { data, info } = await decode(sharp(upload, { limitInputPixels: false }));
  const { width, height, channels } = info;
  const image = sharp(data, { raw: { width, height, channels } });
  // One after another, since each encoder holds a copy of the picture.
  const files: EncodedImage['files'] = [];
  for (const pixels of CARD_WIDTHS) {
    const bytes = await pageImage(image, Math.min(pixels, width));
    files.push({ name: cardImageName(pixels), bytes });
  }
  files.push({ name: CARD_LINK_PREVIEW, bytes: await linkPreview(image) });
  return { width, height, files };
}

async function decode(image: Sharp): Promise<{ data: Buffer; info: OutputInfo }> {
  const damaged = (): never => {
    throw unusableCard('damaged_file');
  };
  const header = await image.metadata().catch(damaged);
  const { width, height } = header;
  if (width * height > LIMITS.cardPixels) throw unusableCard('too_many_pixels');
  if (bytesToDecode(header) > MOST_DECODING_BYTES) throw unusableCard('too_large_to_open');
  return image
    .autoOrient()
    .resize(Math.max(...CARD_WIDTHS), TALLEST, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
}

/** An ordinary JPEG is shrunk as it is read, and an ordinary PNG read by rows. The rest are held whole. */
function bytesToDecode(header: Metadata): number {
  const { format, width, height, channels, depth, isProgressive, chromaSubsampling } = header;
  if (format === 'webp') return width * height * 4;
  if (format === 'jpeg') {
    const samples = chromaSubsampling === '4:2:0' ? 1.5 : channels;
    return isProgressive ? width * height * samples * 2 : 0;
  }
  const rows = isProgressive ? height : Math.min(height, ROWS_HELD);
  return width * rows * channels * (depth === 'ushort' ? 2 : 1);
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
