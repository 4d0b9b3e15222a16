import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { startApp } from './app.ts';

export const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

/** The app with one invited guest. `read` gives the words of a page, without its markup. */
export async function startWithGuest({
  wedding = {},
  event: eventFields = {},
  guest: guestFields = {},
} = {}) {
  const app = await startApp({ withOwner: false });
  await createWedding(app.db, wedding);
  const event = await createEvent(app.db, eventFields);
  const guest = await createGuest(app.db, event, guestFields);
  const path = `/i/${guest.invitation.token}`;
  const read = async (url = path, headers = {}) =>
    wordsOf(await app.anyone.get(url, undefined, headers));
  return { ...app, event, guest, path, publicPath: `/e/${event.slug}`, read };
}

export function wordsOf({ body }) {
  return body
    .slice(body.indexOf('<body>'))
    .replace(/<script.*?<\/script>/g, '')
    .replace(/(<[^>]*>|\s)+/g, ' ')
    .trim();
}
