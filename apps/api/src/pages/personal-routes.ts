import { DICTIONARY, links } from '@dawat/domain';
import { qrCode } from '@dawat/render';
import { Type } from 'typebox';
import { saveAnswers } from '../answers/by-guest.ts';
import { openLink, requireInvitation } from '../answers/invitation.ts';
import { markOpened } from '../guests/invitations.ts';
import { looksLikePageToken } from '../guests/links.ts';
import { findSignedIn } from '../team/sign-in/sessions.ts';
import { Field, ignoreBodies, lastValues, readForms, WITH_QUESTIONS } from './forms.ts';
import {
  chosenLocale,
  type GuestRoutes,
  PAGE_HEADERS,
  sendPage,
  TokenPage,
  withLanguage,
} from './page.ts';
import { personalPage } from './personal-page.ts';

const RsvpForm = Type.Object({ answer: Field, message: Field }, WITH_QUESTIONS);

export const personalRoutes: GuestRoutes = async (app, context) => {
  const { db, publicUrl } = context;
  await readForms(app);

  app.get('/i/:token', { schema: TokenPage }, async ({ params, query }, reply) => {
    const invitation = await openLink(db, params.token);
    return sendPage(reply, personalPage(context, invitation, chosenLocale(query)));
  });

  app.post('/i/:token/rsvp', {
    schema: { ...TokenPage, body: RsvpForm },
    handler: async ({ params, query, body }, reply) => {
      const chosen = chosenLocale(query);
      const typed = lastValues(body);
      const { closed, errors } = await saveAnswers(context, params.token, typed, chosen);
      if (closed.length + errors.length === 0)
        return reply.redirect(withLanguage(links.invitation('', params.token), chosen), 303);
      const invitation = await openLink(db, params.token);
      const own = errors.map((error) => ({
        ...error,
        field: error.field.replace(`.${invitation.event_id}`, ''),
      }));
      const refusal =
        errors.length > 0
          ? { reason: 'invalid' as const, errors: own, typed }
          : { reason: 'closed' as const };
      reply.code(errors.length > 0 ? 422 : 409);
      return sendPage(reply, personalPage(context, invitation, chosen, refusal));
    },
  });

  // A refused answer leaves this address in the browser, to be opened again later.
  app.get('/i/:token/rsvp', { schema: TokenPage }, async ({ params, query }, reply) => {
    const { page_token } = await openLink(db, params.token);
    return reply.redirect(withLanguage(links.invitation('', page_token), chosenLocale(query)), 303);
  });

  // An image of its own, so that a guest's page never waits for it to be drawn.
  app.get('/i/:token/code.svg', { schema: TokenPage }, async ({ params }, reply) => {
    const { page_token, preferred_locale } = await requireInvitation(db, params.token);
    const { doorCode } = DICTIONARY[preferred_locale].pages.invitation;
    return reply
      .headers(PAGE_HEADERS)
      .type('image/svg+xml; charset=utf-8')
      .header('cache-control', 'private, max-age=86400')
      .send(qrCode(links.invitation(publicUrl, page_token), doorCode).markup);
  });
};

export const openedRoutes: GuestRoutes = (app, context) => {
  ignoreBodies(app);

  app.post('/i/:token/opened', { schema: TokenPage }, async (request, reply) => {
    const { token } = request.params;
    // An admin who follows a guest's link, from the list or the outbox, is only looking.
    const isAdmin = await findSignedIn(request, context);
    if (!isAdmin && looksLikePageToken(token)) {
      await markOpened(context, token);
    }
    return reply.code(204).send();
  });
};
