const GUEST_URL = /^\/([ieu])(?:\/([^?]*))?(\?.*)?$/i;
const TOKEN = /^[a-z0-9]+/i;
const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*/i;
const PAGE = /^\/[a-z]+((-[a-z]+)?\.(ics|svg|jpg))?/i;

/**
 * A guest's link as Dawat wrote it, without the capitals of a phone's keyboard or the rest of the
 * sentence that a chat app took for part of it. Any other URL stays as it is.
 */
export function tidyGuestUrl(url: string): string {
  const [, typedKind, path = '', query = ''] = GUEST_URL.exec(url) ?? [];
  if (!typedKind) return url;
  const kind = typedKind.toLowerCase();
  const [id = ''] = (kind === 'e' ? SLUG : TOKEN).exec(path) ?? [];
  const [page = ''] = PAGE.exec(path.slice(id.length)) ?? [];
  return `/${kind}/${id}${page.toLowerCase()}${query.replace(/(?<=[?&]lang=[a-z]{2})[^a-z&][^&]*/, '')}`;
}
