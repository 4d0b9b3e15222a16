import { createEvent } from '@dawat/testing';
import { startApp } from '../../../testing/app.ts';

/** An app with one empty event. `upload` posts a file to it, `to` another, or with `to: null` to the wedding. */
export async function startImporting() {
  const app = await startApp();
  const event = await createEvent(app.db);

  function upload(content, { preview, as = app.owner, to = event, ...fields } = {}) {
    const form = new FormData();
    form.set('file', new Blob([content]), 'guests.csv');
    for (const [name, value] of Object.entries(fields)) {
      form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
    }
    return as.post(
      `/api/admin${to ? `/events/${to.id}` : ''}/guest-imports${preview ? '?preview=true' : ''}`,
      form,
    );
  }
  const guests = async () =>
    (await app.owner.get('/api/admin/guests', { event_id: event.id })).body.items;
  const edit = (guest, changes) => app.owner.patch(`/api/admin/guests/${guest.id}`, changes);
  const households = async (as = app.owner) =>
    (await as.get('/api/admin/households', { limit: 500 })).body.items;
  const undo = ({ body }, as = app.owner) =>
    as.delete(`/api/admin/guest-imports/${body.import_id}`);
  return { ...app, households, undo, event, upload, guests, edit };
}
