import { isUtf8 } from 'node:buffer';
import { type EncodedImage, encodeImage } from './image.ts';
import { unusableCard } from './refusals.ts';
import { sanitiseHtml } from './sanitise-html.ts';

export type CardContent = EncodedImage | { markup: string; files?: never };

const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const HTML_START = /^\s*<(!doctype html|!--|(?!svg)[a-z])/i;

/** Goes by the bytes, not the name, so that no other of sharp's decoders ever sees an upload. */
export async function readCard(bytes: Buffer): Promise<CardContent> {
  if (bytes.length === 0) throw unusableCard('empty_file');
  if (IMAGE_START.test(bytes.toString('latin1', 0, 12))) return encodeImage(bytes);
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : '';
  if (!HTML_START.test(text)) throw unusableCard('wrong_type');
  return { markup: await sanitiseHtml(text) };
}
