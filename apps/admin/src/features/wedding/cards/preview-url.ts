import type { QueryOf } from '../../../api/client.ts';

export type PreviewChoices = NonNullable<QueryOf<'previewPage'>>;

export function previewUrl(
  eventId: string,
  page: 'preview' | 'theme-card',
  choices: PreviewChoices,
): string {
  const query = Object.entries(choices).map(([name, value]) => [name, String(value)]);
  return `/api/admin/events/${eventId}/${page}?${new URLSearchParams(query)}`;
}
