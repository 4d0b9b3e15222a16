import type { BulkAudience, Message, Messages, Template } from '@dawat/domain';
import { api, type BodyOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import type { Addressees } from './addressees.ts';

// An event's own batch and a batch to households have routes of their own, and one composer.

type Composition = ResponseOf<'composeBatch'>;
export type About = Pick<Addressees, 'eventId' | 'eventIds' | 'kind'>;

const ofEvent = (event_id: string) => ({ params: { path: { event_id } } });

export function compose(to: Addressees): Promise<Composition> {
  const { eventId, eventIds: event_ids = [], ids, kind } = to;
  const options = { kind, is_single: Boolean(to.single), from_batch_id: to.fromBatchId };
  return eventId
    ? unwrap(
        api.POST('/api/admin/events/{event_id}/send-batches/compose', {
          ...ofEvent(eventId),
          body: { ...options, guest_ids: ids },
        }),
      )
    : unwrap(
        api.POST('/api/admin/send-batches/compose', {
          body: { ...options, household_ids: ids, event_ids },
        }),
      );
}

export type Order = Omit<BodyOf<'recordBatch'>, 'guest_ids'>;

export function record(to: Addressees, order: Order): Promise<unknown> {
  const { eventId, eventIds: event_ids = [], ids, single } = to;
  if (!eventId) {
    const body = { ...order, household_ids: ids, event_ids, is_single: Boolean(single) };
    return unwrap(api.POST('/api/admin/send-batches', { body }));
  }
  const { batch_id: nonce, messages, ...options } = order;
  const message = single && onlyMessage(messages);
  if (message && ids[0]) {
    const request = {
      params: { path: { guest_id: ids[0] } },
      body: { ...options, nonce, message },
    };
    return unwrap(api.POST('/api/admin/guests/{guest_id}/send', request));
  }
  const request = { ...ofEvent(eventId), body: { ...order, guest_ids: ids } };
  return unwrap(api.POST('/api/admin/events/{event_id}/send-batches', request));
}

function onlyMessage(messages: Messages): Message | undefined {
  return Object.values(messages).flatMap((byType) => Object.values(byType))[0];
}

/** One wording, for one of those who will get it. */
export interface Trial extends About {
  guestId: string;
  householdId: string;
  message: Message;
}

const toGuest = (eventId: string, { guestId, message, kind }: Trial) => ({
  ...ofEvent(eventId),
  body: { guest_id: guestId, message, kind },
});

const toHousehold = ({ householdId, eventIds = [], message, kind }: Trial) => ({
  body: { household_id: householdId, event_ids: eventIds, message, kind },
});

export function preview(trial: Trial): Promise<ResponseOf<'previewMail'>> {
  const { eventId } = trial;
  return eventId
    ? unwrap(api.POST('/api/admin/events/{event_id}/send-batches/preview', toGuest(eventId, trial)))
    : unwrap(api.POST('/api/admin/send-batches/preview', toHousehold(trial)));
}

export function sendTest(trial: Trial): Promise<ResponseOf<'sendTestMail'>> {
  const { eventId } = trial;
  return eventId
    ? unwrap(api.POST('/api/admin/events/{event_id}/test-mails', toGuest(eventId, trial)))
    : unwrap(api.POST('/api/admin/test-mails', toHousehold(trial)));
}

export interface Audience extends Pick<ResponseOf<'listBulkAudience'>, 'parts'> {
  ids: string[];
}

export async function listAudience(about: About, audience: BulkAudience): Promise<Audience> {
  const query: { audience: BulkAudience; kind: Template } = { audience, kind: about.kind };
  if (about.eventId) {
    const params = { path: { event_id: about.eventId }, query };
    const { guest_ids, parts } = await unwrap(
      api.GET('/api/admin/events/{event_id}/send-batches/audience', { params }),
    );
    return { ids: guest_ids, parts };
  }
  const params = { query: { ...query, event_ids: about.eventIds ?? [] } };
  const { household_ids, parts } = await unwrap(
    api.GET('/api/admin/send-batches/audience', { params }),
  );
  return { ids: household_ids, parts };
}
