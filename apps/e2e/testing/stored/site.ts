import { startDawat } from '../dawat.ts';

export const PUBLIC_URL = 'https://wedding.example';

/** Settings under which a command believes that it starts at `instant`. */
export const atTime = (instant) => ({
  PUBLIC_URL,
  CLOCK_STARTS_AT: instant,
  NODE_OPTIONS: `--import=${new URL('shifted-clock.mjs', import.meta.url)}`,
});

/** A running Dawat, to which `open` takes a path or a link under `PUBLIC_URL`. */
export async function startSite(settings) {
  const server = await startDawat(settings);
  const open = (link, request) => {
    const { origin, pathname, search } = new URL(link, PUBLIC_URL);
    if (origin !== PUBLIC_URL) throw new Error(`${link} leads away from the site.`);
    return fetch(server.url + pathname + search, { redirect: 'manual', ...request });
  };
  const submit = (link, fields) =>
    open(link, { method: 'POST', body: new URLSearchParams(fields) });
  return { ...server, open, submit };
}

export const linksIn = (text) => [...new Set(text.match(/https:\/\/wedding\.example\/[^\s<>]+/g))];
export const unsubscribeLinkOf = (mail) => linksIn(mail.header('list-unsubscribe') ?? '')[0];
