import { newToken } from '@dawat/db';

const credentials = { email: 'owner@example.com', password: 'a long enough password' };

/** Bodies for the documented routes outside `/api/admin`, by `operationId`. */
export const OPEN_BODIES = {
  createOwner: { token: newToken(), ...credentials },
  checkSetupToken: { token: newToken() },
  signIn: credentials,
  changePassword: { current_password: credentials.password, new_password: 'another long one' },
  requestReset: { email: credentials.email },
  previewReset: { token: newToken() },
  completeReset: { token: newToken(), new_password: credentials.password },
  previewJoin: { token: newToken() },
  join: { token: newToken(), ...credentials },
};

/** What a guest's browser asks for, as `[method, path, form]`. */
export function guestRequests({ question_id, choice_id }) {
  const rsvp = {
    answer: 'accept',
    party_size: '1',
    message: 'Hi',
    [`q_${question_id}`]: choice_id,
  };
  const visitor = {
    name: 'Sumi',
    phone: '01700000444',
    party_size: '1',
    email: 'sumi@example.com',
  };
  const pages = [
    ...['', '/rsvp', '/cancel', '/calendar.ics', '/code.svg'].map((end) => `/i/{token}${end}`),
    ...['', '/rsvp', '/calendar.ics', '/preview.jpg'].map((end) => `/e/{slug}${end}`),
    '/u/{unsubscribe_token}',
    '/cards/{card_id}/{file}',
  ];
  return [
    ...pages.map((path) => ['get', path]),
    ['post', '/i/{token}/rsvp', rsvp],
    ['post', '/i/{token}/cancel', {}],
    ['post', '/i/{token}/opened', {}],
    ['post', '/e/{slug}/rsvp', { ...visitor, form_key: newToken() }],
    ['post', '/u/{unsubscribe_token}', { 'List-Unsubscribe': 'One-Click' }],
  ];
}
