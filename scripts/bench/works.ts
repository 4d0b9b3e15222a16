import { randomInt, randomUUID } from 'node:crypto';
import { unwrap } from '@dawat/api-client';
import { millisecondsOf } from './figures.ts';
import type { Aim } from './growth.ts';
import type { Populated } from './populate.ts';
import { compose, createEvent, importFile, planWedding, send } from './wedding.ts';

export interface Work extends Aim {
  name: string;
  time(on: Populated): Promise<number>;
}

const anyone = ({ guests }: Populated, locale = 'en'): Populated['guests'][number] => {
  const speakers = guests.filter((guest) => guest.locale === locale);
  return speakers[randomInt(speakers.length)] as Populated['guests'][number];
};

function request({ url, cookie }: Populated, path: string, body?: object): Promise<number> {
  const isJson = body && !(body instanceof URLSearchParams);
  return millisecondsOf(async () => {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
      redirect: 'manual',
    });
    await response.arrayBuffer();
    if (response.status >= 400) throw new Error(`${path} answered ${response.status}`);
  });
}

const search =
  (locale: string): Work['time'] =>
  (on) =>
    request(on, `/api/admin/households?q=${anyone(on, locale).name.split(' ')[0]}`);

const exportAs =
  (format: string): Work['time'] =>
  (on) =>
    request(on, `/api/admin/household-export?format=${format}`);

/** Those that add rows come last, so that they do not burden the others. */
export const WORKS: Work[] = [
  {
    name: "The wedding's list, a page",
    aimMs: 15,
    time: (on) => request(on, '/api/admin/households'),
  },
  {
    name: "The wedding's totals",
    aimMs: 30,
    isOnAllRows: true,
    time: (on) => request(on, '/api/admin/household-totals'),
  },
  {
    name: "An event's list, a page",
    aimMs: 15,
    time: (on) => request(on, `/api/admin/guests?event_id=${on.eventId}`),
  },
  {
    name: 'The same, latest answers first',
    aimMs: 30,
    isOnAllRows: true,
    time: (on) => request(on, `/api/admin/guests?event_id=${on.eventId}&sort=-answered`),
  },
  {
    name: 'The same, counting the invited',
    aimMs: 30,
    isOnAllRows: true,
    time: (on) => request(on, `/api/admin/guests?event_id=${on.eventId}&delivery=invited`),
  },
  { name: 'Search in Latin letters', aimMs: 30, isOnAllRows: true, time: search('en') },
  { name: 'Search in Bangla', aimMs: 30, isOnAllRows: true, time: search('bn') },
  {
    name: 'Batch progress',
    aimMs: 15,
    time: (on) => request(on, `/api/admin/send-batches/${on.batchId}`),
  },
  { name: 'Home', aimMs: 30, isOnAllRows: true, time: (on) => request(on, '/api/admin/home') },
  {
    name: "Guests' messages, a page",
    aimMs: 30,
    isOnAllRows: true,
    time: (on) => request(on, '/api/admin/guest-messages'),
  },
  {
    name: 'Dashboard',
    aimMs: 30,
    isOnAllRows: true,
    time: (on) => request(on, `/api/admin/events/${on.eventId}/dashboard`),
  },
  {
    name: "The desk's next three guests",
    aimMs: 30,
    isOnAllRows: true,
    time: (on) => request(on, `/api/admin/events/${on.eventId}/desk-turn`, { purpose: 'chase' }),
  },
  {
    name: 'Public page',
    aimMs: 15,
    async time(on) {
      const params = { path: { event_id: on.eventId } };
      const { slug } = await unwrap(on.api.GET('/api/admin/events/{event_id}', { params }));
      return request(on, `/e/${slug}`);
    },
  },
  {
    name: 'RSVP',
    aimMs: 15,
    time: (on) =>
      request(on, `/i/${anyone(on).token}/rsvp`, new URLSearchParams({ answer: 'decline' })),
  },
  {
    name: 'RSVP for all events at once',
    aimMs: 15,
    async time(on) {
      const { household_id } = anyone(on);
      const places = on.stage.db.selectFrom('guest').select('event_id');
      const event_ids = (await places.where('household_id', '=', household_id).execute()).map(
        ({ event_id }) => event_id,
      );
      const { url } = await unwrap(
        on.api.POST('/api/admin/households/{household_id}/link', {
          params: { path: { household_id } },
          body: { event_ids },
        }),
      );
      const form = new URLSearchParams(
        event_ids.map((id): [string, string] => [`answer.${id}`, 'decline']),
      );
      return request(on, `${new URL(url).pathname}/rsvp`, form);
    },
  },
  {
    name: 'Check-in',
    aimMs: 15,
    time: (on) => request(on, `/api/admin/guests/${anyone(on).id}/check-in`, { arrived: 1 }),
  },
  {
    name: 'Compose for 1,500',
    aimMs: 200,
    time: ({ api, eventId, batch }) => millisecondsOf(() => compose(api, eventId, batch.guest_ids)),
  },
  {
    name: 'The same, for four events',
    aimMs: 200,
    time: (on) => request(on, '/api/admin/send-batches/compose', on.households),
  },
  { name: 'Export, CSV', aimMs: 500, isOnAllRows: true, time: exportAs('csv') },
  { name: 'Export, XLSX', aimMs: 500, isOnAllRows: true, time: exportAs('xlsx') },
  {
    name: 'Import preview, four events',
    aimMs: 500,
    isOnAllRows: true,
    async time({ api, size }) {
      const { file } = await planWedding(api, size);
      return millisecondsOf(() => importFile(api, undefined, file, true));
    },
  },
  {
    name: 'Record a batch of 1,500',
    aimMs: 200,
    time: ({ api, eventId, batch }) => millisecondsOf(() => send(api, eventId, batch)),
  },
  {
    name: 'The same, for four events',
    aimMs: 200,
    time: (on) =>
      request(on, '/api/admin/send-batches', {
        ...on.households,
        batch_id: randomUUID(),
        messages: on.batch.messages,
      }),
  },
  {
    name: 'Invite 1,500 to another event',
    aimMs: 500,
    time: async (on) =>
      request(on, `/api/admin/events/${await createEvent(on.api)}/linked-guests`, {
        guest_ids: on.batch.guest_ids,
      }),
  },
];
