import type { FormOf } from '@dawat/api-client';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';

type Form = FormOf<'importGuests'>;

export type Report = ResponseOf<'importGuests'>;
export type Choices = Required<Omit<Form, 'file' | 'sheet' | 'encoding'>> & Pick<Form, 'encoding'>;

export function uploadGuests(
  event_id: string | undefined,
  file: File,
  choices: Choices,
  { preview }: { preview: boolean },
): Promise<Report> {
  const form = new FormData();
  form.set('phone_region', choices.phone_region);
  form.set('mapping', JSON.stringify(choices.mapping));
  form.set('defaults', JSON.stringify(choices.defaults));
  form.set('answers', JSON.stringify(choices.answers));
  if (choices.encoding) form.set('encoding', choices.encoding);
  form.set('review', JSON.stringify(choices.review));
  form.set('file', file);
  // The client sends a FormData as it is, though its types know only the fields.
  const body = form as unknown as Form;
  const query = { preview };
  return unwrap(
    event_id
      ? api.POST('/api/admin/events/{event_id}/guest-imports', {
          params: { path: { event_id }, query },
          body,
        })
      : api.POST('/api/admin/guest-imports', { params: { query }, body }),
  );
}
