import { createEvent } from '@dawat/testing';
import { startApp } from './app.ts';
import { FORM } from './guest.ts';

export const MEMBERS = [{ name: 'Abdul' }, { name: 'Rina' }, { name: 'Tuli', is_child: true }];

/** Three events, of which the last asks each person's meal. `add` invites a household, with one link. */
export async function startWithEvents({ meal: mealFields = {} } = {}) {
  const app = await startApp();
  const { db, owner, anyone } = app;
  const events = [];
  for (const [day, title_en] of ['Holud', 'Akd', 'Walima'].entries())
    events.push(await createEvent(db, { title_en, starts_at: `2030-03-0${day + 1}T12:00Z` }));
  const read = async (path) => (await owner.get(`/api/admin/${path}`)).body;
  const { body: meal } = await owner.post(`/api/admin/events/${events[2].id}/questions`, {
    kind: 'choice',
    label_en: 'Meal',
    is_per_person: true,
    choices: [{ label_en: 'Beef' }, { label_en: 'Fish' }],
    ...mealFields,
  });

  async function add({ at = events, linked = at, seats = 5, ...fields } = {}) {
    const { body: household } = await owner.post('/api/admin/households', {
      name: 'The Karims',
      members: MEMBERS,
      guests: at.map(({ id }) => ({ event_id: id, max_party_size: seats })),
      ...fields,
    });
    const path = `/api/admin/households/${household.id}`;
    const { body } = await owner.post(`${path}/link`, { event_ids: linked.map(({ id }) => id) });
    const link = new URL(body.url).pathname;
    const guestId = (event) => household.guests.find(({ event_id }) => event_id === event.id).id;
    return {
      ...household,
      path,
      link,
      at: (event) => read(`guests/${guestId(event)}`),
      record: (event, answer) => owner.put(`/api/admin/guests/${guestId(event)}/rsvp`, answer),
      post: (form) => anyone.post(`${link}/rsvp`, `${new URLSearchParams(form)}`, FORM),
    };
  }
  return {
    ...app,
    events,
    meal,
    read,
    add,
    countAt: async (event) => (await read(`events/${event.id}/dashboard`)).head_count,
  };
}

/** The form's fields for accepting an event with these members ticked. */
export function accepting({ id }, members = [], others = {}) {
  return Object.fromEntries([
    ...Object.entries({ answer: 'accept', adults: '', ...others }).map(([name, value]) => [
      `${name}.${id}`,
      value,
    ]),
    ...members.map((member) => [`member.${id}.${member.id}`, 'on']),
  ]);
}

/** From pairs of a member and their choice, or a choice and its number of unnamed people. */
export function choosing(question, ...pairs) {
  return Object.fromEntries(
    pairs.map(([{ id }, value]) => [`q_${question.id}.${id}`, value.id ?? value]),
  );
}
