import { OWNER } from './dawat.ts';

export const WALIMA = {
  ceremony: 'walima',
  title_en: 'Walima',
  title_bn: 'ওয়ালিমা',
  starts_at: '2099-02-14T19:30',
  venue: 'Lakeside Hall',
  host_name_1: 'Abdul Karim',
  host_name_2: 'Rokeya Begum',
  host_phone: '01700000100',
};

/** Signs the owner, or another, in over HTTP. */
export async function signInToApi(server, credentials = OWNER) {
  const response = await send(server, 'POST', '/api/session', credentials);
  return callApi(server, response.headers.get('set-cookie').split(';')[0]);
}

/** The API as the holder of a cookie. Each method gives the body, and throws on a refusal. */
export function callApi(server, cookie) {
  const call = (method) => async (path, body) => {
    const response = await send(server, method, path, body, cookie);
    return response.status === 204 ? undefined : response.json();
  };
  const [get, post, put, patch, remove] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map(call);
  return { cookie, get, post, put, patch, delete: remove };
}

async function send({ url }, method, path, body, cookie = '') {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url + path, {
    method,
    headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response;
}

/** A wedding with no quiet hours, so that tests pass at any time of day, and one event. */
export async function setUpWedding(api, event = {}, wedding = {}) {
  await api.put('/api/admin/wedding', {
    bride_name: 'Nusrat',
    bride_name_bn: 'নুসরাত',
    groom_name: 'Tanvir',
    groom_name_bn: 'তানভীর',
    quiet_hours_start: '00:00',
    quiet_hours_end: '00:00',
    ...wedding,
  });
  return api.post('/api/admin/events', { ...WALIMA, ...event });
}

/** Adds a person to the team, and gives the cookie that they get by joining. */
export async function joinTeam({ url }, api, member, credentials = {}) {
  const { join_url } = await api.post('/api/admin/team', { name: 'Mama', ...member });
  const response = await fetch(`${url}/api/join`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ token: join_url.match(/[\w-]+$/)[0], ...credentials }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.headers.get('set-cookie').split(';')[0];
}
