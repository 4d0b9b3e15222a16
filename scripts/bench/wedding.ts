import { randomInt, randomUUID } from 'node:crypto';
import { type BodyOf, unwrap } from '@dawat/api-client';
import type { Ceremony } from '@dawat/domain';
import type { RunningDawat } from '../support/throwaway-dawat.ts';
import { inventPeople, toCsv } from './guest-list.ts';

export type Api = RunningDawat['api'];
export type BatchRequest = Pick<BodyOf<'recordBatch'>, 'guest_ids' | 'messages'>;

export async function createEvent(
  api: Api,
  title_en = 'The Wedding',
  ceremony: Ceremony = 'wedding',
): Promise<string> {
  const couple = {
    bride_name: 'Nusrat',
    bride_name_bn: 'নুসরাত',
    groom_name: 'Tanvir',
    groom_name_bn: 'তানভীর',
  };
  const noQuietHours = { quiet_hours_start: '00:00', quiet_hours_end: '00:00' };
  await unwrap(api.PUT('/api/admin/wedding', { body: { ...couple, ...noQuietHours } }));
  const body: BodyOf<'createEvent'> = {
    ceremony,
    title_en,
    title_bn: 'শুভ বিবাহ',
    starts_at: `${new Date().getFullYear() + 2}-02-14T19:30`,
    venue: 'Shapla Convention Hall',
    address: 'Road 27, Dhanmondi, Dhaka',
    dress_code: 'Sarees and sherwanis',
    host_name_1: 'Abdul Karim',
    host_name_2: 'Rokeya Begum',
    host_phone: '01700000100',
  };
  return (await unwrap(api.POST('/api/admin/events', { body }))).id;
}

/** To one event, or with none to the whole wedding. */
export async function importFile(
  api: Api,
  event_id: string | undefined,
  file: string | Uint8Array<ArrayBuffer>,
  preview = false,
): Promise<void> {
  const body = new FormData();
  body.set('file', new Blob([file]), 'guests');
  const query = { preview };
  const { created } = await unwrap(
    event_id
      ? api.POST('/api/admin/events/{event_id}/guest-imports', {
          params: { path: { event_id }, query },
          body: body as never,
        })
      : api.POST('/api/admin/guest-imports', { params: { query }, body: body as never }),
  );
  if (created === 0) throw new Error('The import added nobody.');
}

/** Four new events, and a file that asks everyone to the first and most to each of the others. */
export async function planWedding(
  api: Api,
  count: number,
): Promise<{ firstEventId: string; file: string }> {
  const titles = [1, 2, 3, 4].map(() => `Evening ${randomUUID().slice(0, 8)}`);
  const firstEventId = await createEvent(api, titles[0]);
  for (const title of titles.slice(1)) await createEvent(api, title);
  const ticks = (): string[] => titles.map((_, at) => (at === 0 || randomInt(3) > 0 ? 'Yes' : ''));
  const lines = toCsv(inventPeople(count)).split('\r\n');
  const file = lines
    .map((line, at) => [line, ...(at === 0 ? titles : ticks())].join())
    .join('\r\n');
  return { firstEventId, file };
}

export async function createEventWithGuests(api: Api, count: number): Promise<string> {
  const eventId = await createEvent(api);
  await importFile(api, eventId, toCsv(inventPeople(count)));
  return eventId;
}

/** The default wording, for these guests or else for all of the event's. */
export async function compose(
  api: Api,
  event_id: string,
  chosen?: string[],
): Promise<BatchRequest> {
  const params = { path: { event_id } };
  const guest_ids =
    chosen ??
    (await unwrap(api.GET('/api/admin/events/{event_id}/guest-ids', { params }))).guest_ids;
  const { messages } = await unwrap(
    api.POST('/api/admin/events/{event_id}/send-batches/compose', { params, body: { guest_ids } }),
  );
  return { guest_ids, messages };
}

export async function send(api: Api, event_id: string, request: BatchRequest): Promise<string> {
  const body = { ...request, batch_id: randomUUID() };
  await unwrap(
    api.POST('/api/admin/events/{event_id}/send-batches', { params: { path: { event_id } }, body }),
  );
  return body.batch_id;
}
