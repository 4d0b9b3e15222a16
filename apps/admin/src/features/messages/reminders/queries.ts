import type { Locale, WaveKind } from '@dawat/domain';
import { queryOptions } from '@tanstack/react-query';
import { api, type BodyOf, type ResponseOf, unwrap } from '../../../api/client.ts';

export type Plan = ResponseOf<'getReminderPlan'>;
export type PlannedWave = Plan['waves'][number];

const PLAN = '/api/admin/events/{event_id}/reminders';
const WAVE = '/api/admin/events/{event_id}/reminders/{wave_id}';

export function planQuery(event_id: string) {
  return queryOptions({
    queryKey: ['reminders', event_id],
    queryFn: () => unwrap(api.GET(PLAN, { params: { path: { event_id } } })),
    refetchInterval: ({ state }) => (state.data?.waves.some(isUnderWay) ? 2_000 : 30_000),
  });
}

function isUnderWay({ state, mails }: PlannedWave): boolean {
  return state === 'due' || Boolean(mails?.waiting);
}

export function previewQuery(event_id: string, kind: WaveKind, locale: Locale) {
  const params = { path: { event_id }, query: { kind, locale } };
  return queryOptions({
    queryKey: ['events', event_id, 'reminder-preview', kind, locale],
    queryFn: () => unwrap(api.GET('/api/admin/events/{event_id}/reminder-preview', { params })),
  });
}

export function addWave(event_id: string, body: BodyOf<'addWave'>): Promise<Plan> {
  return unwrap(api.POST(PLAN, { params: { path: { event_id } }, body }));
}

export function updateWave(
  event_id: string,
  wave_id: string,
  body: BodyOf<'updateWave'> & { seen: object },
): Promise<Plan> {
  return unwrap(api.PATCH(WAVE, { params: { path: { event_id, wave_id } }, body }));
}

export function removeWave(event_id: string, wave_id: string): Promise<Plan> {
  return unwrap(api.DELETE(WAVE, { params: { path: { event_id, wave_id } } }));
}
