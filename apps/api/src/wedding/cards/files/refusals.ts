import { LIMITS, Refusal } from '@dawat/domain';

const CAUSES = {
  no_file: 'Send one card, as the file named “file” of a multipart form.',
  empty_file: 'This file is empty.',
  wrong_type: 'A card must be a PNG, JPEG or WebP image, or an HTML file saved as UTF-8.',
  too_many_pixels: `This image has over ${LIMITS.cardPixels / 1e6} million pixels. Save a smaller copy.`,
  too_large_to_open:
    'This image is too large to open in the way it was saved. Save a copy about 3,000 pixels on its longer side.',
  damaged_file: 'This image is damaged or incomplete. Save it again from where it was made.',
  html_too_large: `An HTML card can be ${LIMITS.cardHtmlBytes / 2 ** 20} MB at most. Make its pictures smaller, or upload the card as an image.`,
  html_too_complex: `This HTML is too complex: a card can have ${LIMITS.cardElements} elements, nested ${LIMITS.cardDepth} deep. Upload it as an image.`,
  html_blank:
    'Nothing is left of this HTML without its scripts, forms and outside files. Upload it as an image.',
};

export type Cause = keyof typeof CAUSES;

export function unusableCard(cause: Cause): Refusal {
  const message = CAUSES[cause];
  const kind = cause === 'html_too_large' ? 'too_large' : 'invalid';
  return new Refusal(kind, cause, message, [{ field: 'file', message }]);
}
