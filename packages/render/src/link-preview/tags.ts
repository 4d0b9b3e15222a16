import { DICTIONARY, formatDate, formatTime } from '@dawat/domain';
import { type Html, html } from '../html.ts';
import type { EventView } from '../pages/views.ts';

export const PICTURE_SIZE = { width: 1200, height: 630 };

/** What a chat app shows of a link. It is the same for every guest, since links get forwarded. */
export function linkPreviewTags(
  cover: EventView,
  events: EventView[],
  title: string,
  publicUrl: string,
): Html {
  const description = events
    .map((event) => (events.length > 1 ? `${event.title}: ${describe(event)}` : describe(event)))
    .join(' · ');
  return html`<meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${publicUrl}${cover.picturePath}">
    <meta property="og:image:width" content="${PICTURE_SIZE.width}">
    <meta property="og:image:height" content="${PICTURE_SIZE.height}">
    <meta name="twitter:card" content="summary_large_image">`;
}

function describe({ locale, startsAt, timeZone, isCalledOff }: EventView): string {
  if (isCalledOff) return DICTIONARY[locale].pages.invitation.calledOff;
  return `${formatDate(startsAt, timeZone, locale)}, ${formatTime(startsAt, timeZone, locale)}`;
}

/** Always the page's own address: some apps send the reader there instead of to the pasted link. */
export function ownUrlTag(url: string): Html {
  return html`<meta property="og:url" content="${url}">`;
}
