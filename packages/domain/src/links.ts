import type { Locale } from './vocabulary.ts';

/** The addresses that guests are given. `base` is `PUBLIC_URL`, or empty for a path on this site. */
export const links = {
  invitation: (base: string, token: string): string => `${base}/i/${token}`,
  rsvp: (base: string, token: string): string => `${base}/i/${token}/rsvp`,
  /** Without an event's slug, for the link's first event. */
  cancellation: (base: string, token: string, slug?: string): string =>
    `${base}/i/${token}/cancel${slug ? `?event=${slug}` : ''}`,
  opened: (base: string, token: string): string => `${base}/i/${token}/opened`,
  event: (base: string, slug: string): string => `${base}/e/${slug}`,
  openRsvp: (base: string, slug: string): string => `${base}/e/${slug}/rsvp`,
  themePicture: (base: string, slug: string): string => `${base}/e/${slug}/preview.jpg`,
  mailPicture: (base: string, slug: string, locale: Locale): string =>
    `${base}/e/${slug}/card-${locale}.jpg`,
  /** Under either invitation page. */
  calendar: (page: string): string => `${page}/calendar.ics`,
  /** Under a personal page. */
  doorCode: (page: string): string => `${page}/code.svg`,
  cardFiles: (base: string, cardId: string): string => `${base}/cards/${cardId}`,
  unsubscribe: (base: string, token: string): string => `${base}/u/${token}`,
  resubscribe: (base: string, token: string): string => `${base}/u/${token}/undo`,
};

/** Whether a text surely holds a web or e-mail address. "Mr.Md.Karim" and "Road.No 5" do not. */
export function holdsAddress(text: string): boolean {
  return /@|:\/\/|\bwww\.|\.[a-z]{2,}\/|\.(com|net|org)\b/i.test(text);
}

/** Whether a URL leads to this machine alone, and so would be dead in a guest's hands. */
export function isLoopback(url: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/i.test(new URL(url).hostname);
}
