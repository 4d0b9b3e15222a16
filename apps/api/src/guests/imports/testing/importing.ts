import { createEvent } from '@dawat/testing';
import { startApp } from '../../../testing/app.ts';

/** An app with one empty event. `upload` posts a file to it, and `guests` lists it by name. */
export async function startImporting() {
  const app = await startApp();
  const event = await createEvent(app.db);

  function upload(content, { preview, as = app.owner, ...fields } = {}) {
    const form = new FormData();
    form.set('file', new Blob([content]), 'guests.csv');
    for (const [name, value] of Object.entries(fields)) {
      form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
    }
    return as.post(
      `/api/admin/events/${event.id}/guest-imports${preview ? '?preview=true' : ''}`,
      form,
    );
  }
  const guests = async () =>
    (await app.owner.get('/api/admin/guests', { event_id: event.id })).body.items;
  const edit = (guest, changes) => app.owner.patch(`/api/admin/guests/${guest.id}`, changes);
  return { ...app, event, upload, guests, edit };
}
