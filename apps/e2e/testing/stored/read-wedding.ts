import { createHash } from 'node:crypto';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect } from 'vitest';
import { callApi } from '../admin-api.ts';
import { PATIENCE } from '../data-dir.ts';
import { linksIn, unsubscribeLinkOf } from './site.ts';

// What a family and its guests can see of a stored wedding, read over HTTP and SMTP alone. When a
// route or a page is redesigned, change how it is read here, and leave the records as they are.

const CALENDAR_FIELDS = /^(UID|DTSTART|SEQUENCE|STATUS|LOCATION)[:;].*/gm;

/** Lets the waiting mail leave, reads everything, then uses what people held from before. */
export async function readWedding(site, smtp, held) {
  const owner = callApi(site, held.sessions.owner);
  const get = (path) => owner.get(`/api/admin/${path}`);
  const list = async (path) => (await get(path)).items;
  const openLink = (link) => readLink(site, link, held);

  const isWaiting = ({ status }) => ['queued', 'sending'].includes(status);
  const waiting = async () => (await list('messages?limit=200')).filter(isWaiting);
  await expect.poll(waiting, PATIENCE).toEqual([]);

  return {
    wedding: await get('wedding'),
    events: await readEach(keyBy(await list('events'), 'title_en'), (event) =>
      readEvent(get, event),
    ),
    team: await list('team'),
    sessions: await readEach(held.sessions, (cookie) => readSession(site, cookie)),
    passwords: await readEach(held.passwords, (typed) => statusOf(site, '/api/session', typed)),
    join_links: await readEach(held.join_links, (link) =>
      statusOf(site, '/api/join/preview', { token: link.split('#')[1] }),
    ),
    links: await readEach(held.links, openLink),
    door_codes: await readEach(held.door_codes, async ({ event_id, code }) => {
      const scan = await owner.post(`/api/admin/events/${event_id}/door/scan`, { code });
      return [scan.outcome, scan.guest?.name ?? null];
    }),
    mail_that_waited: await readEach(keyBy(smtp.mails, 'to'), async (mail) => ({
      copies: smtp.mails.filter(({ to }) => to === mail.to).length,
      ...findPhrases(`${mail.subject}\n${mail.text}`, held),
      invitation: await openLink(linksIn(mail.text).find((link) => link.includes('/i/'))),
      unsubscribe: unsubscribeLinkOf(mail) ? await openLink(unsubscribeLinkOf(mail)) : null,
    })),
    message_log: lines(await list('messages?limit=200'), 'guest_name kind status reason rehearsal'),
    outbox: lines(await list('outbox'), 'to_address subject'),
    audit: await readEach(keyBy(await list('audit?limit=200'), 'id'), (entry) =>
      entry.at < held.opened_at ? line(entry, 'at action actor_name') : undefined,
    ),
    repeats: await repeatRequests(site, owner, held.repeats),
  };
}

async function readEvent(get, event) {
  const of = (path) => get(`events/${event.id}/${path}`);
  const listOf = async (path) => (await get(`${path}?event_id=${event.id}`)).items;
  const { questions, ...headCount } = (await of('dashboard')).head_count;
  return {
    details: event,
    counts: await of('summary'),
    head_count: headCount,
    questions,
    door: await of('door/count'),
    cards: await of('cards'),
    guests: await readEach(keyBy(await listOf('guests'), 'name'), async ({ id }) => {
      const { household_id: _, ...guest } = await get(`guests/${id}`);
      const others = (await get(`guests/${id}/other-ceremonies`)).items;
      return { ...guest, also_invited_to: lines(others, 'event_id rsvp_status') };
    }),
    not_mailed: lines(await listOf('suppressed-guests'), 'name reason since'),
    duplicates: (await of('duplicates')).items.map(({ guests }) => lines(guests, 'name')),
    imports: lines((await of('guest-imports')).items, 'id guests'),
    waves: lines((await of('reminders')).waves, 'kind days_before time_of_day is_on'),
    batches: await readEach(keyBy(await listOf('send-batches'), 'batch_id'), (batch) => {
      const { kind, rehearsal, stopped_at, excluded, counts } = batch;
      return { kind, rehearsal, stopped_at, excluded, counts };
    }),
  };
}

async function readLink(site, link, held) {
  const response = await site.open(link);
  const { status } = response;
  const type = response.headers.get('content-type').split(';')[0];
  const bytes = Buffer.from(await response.arrayBuffer());
  const text = bytes.toString();
  if (type === 'text/html') {
    const forms = [...text.matchAll(/<form[^>]* action="[^"]*?(rsvp|cancel|undo|)"/g)];
    const offers = [...new Set(forms.map(([, action]) => action || 'unsubscribe'))];
    return { status, ...findPhrases(text, held), offers };
  }
  if (type === 'text/calendar') {
    return { status, entry: text.replaceAll('\r\n ', '').match(CALENDAR_FIELDS).sort() };
  }
  if (type === 'image/svg+xml') return { status, leads_to: await decodeQr(bytes) };
  // A theme's picture is drawn afresh, and an uploaded card is kept.
  if (!response.ok || !link.includes('/cards/')) return { status };
  return { status, sha256: createHash('sha256').update(bytes).digest('hex') };
}

/** A page may come to show more phrases than it did, but never another guest's name. */
function findPhrases(text, { names, phrases }) {
  const isShown = (words) => text.includes(words);
  return { names: names.filter(isShown), shows: toSet(phrases.filter(isShown)) };
}

async function decodeQr(svg) {
  const image = sharp(svg).resize(400).flatten({ background: 'white' }).ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

async function readSession(site, cookie) {
  const response = await site.open('/api/session', { headers: { cookie } });
  return response.ok ? (await response.json()).user.role : response.status;
}

async function statusOf(site, path, body) {
  const headers = { 'content-type': 'application/json' };
  return (await site.open(path, { method: 'POST', headers, body: JSON.stringify(body) })).status;
}

/** Requests that were made before, or with links from before. Each gives the counts after it. */
function repeatRequests(site, owner, repeats) {
  return readEach(repeats, async ({ event_id, link, form, path, json, csv }) => {
    if (link) await site.submit(link, form);
    else await owner.post(path, json ?? asUpload(csv, 'guests.csv'));
    const mails = await owner.get(`/api/admin/messages?event_id=${event_id}&kind=invitation`);
    const stopped = await owner.get(`/api/admin/suppressed-guests?event_id=${event_id}`);
    return {
      ...(await owner.get(`/api/admin/events/${event_id}/summary`)),
      invitation_mails: mails.total,
      not_mailed: stopped.total,
    };
  });
}

export function asUpload(content, name) {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

async function readEach(things, read) {
  const results = {};
  for (const name of Object.keys(things)) results[name] = await read(things[name]);
  return results;
}

const keyBy = (items, field) => Object.fromEntries(items.map((item) => [item[field], item]));
const toSet = (words) => Object.fromEntries(words.map((word) => [word, true]));
const line = (item, fields) =>
  fields
    .split(' ')
    .map((field) => item[field])
    .join(' | ');
const lines = (items, fields) => items.map((item) => line(item, fields)).sort();
