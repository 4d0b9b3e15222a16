import { looksLikeToken } from '@dawat/db';
import { DICTIONARY, links } from '@dawat/domain';
import { qrCode } from '@dawat/render';
import { Type } from 'typebox';
import { saveAnswers } from '../answers/by-guest.ts';
import { markOpened } from '../guests/invitations.ts';
import { findSignedIn } from '../team/sign-in/sessions.ts';
import { Field, ignoreBodies, lastValues, readForms, WITH_QUESTIONS } from './forms.ts';
import { openLink } from './open-link.ts';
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
  const { publicUrl } = context;
  await readForms(app);

  app.get('/i/:token', { schema: TokenPage }, async ({ params, query }, reply) => {
    const link = await openLink(context, params.token);
    return sendPage(reply, personalPage(context, link, chosenLocale(query)));
  });

  app.post('/i/:token/rsvp', {
    schema: { ...TokenPage, body: RsvpForm },
    handler: async ({ params, query, body }, reply) => {
      const chosen = chosenLocale(query);
      const outcome = await saveAnswers(context, params.token, lastValues(body), chosen);
      if (outcome.closed.length + outcome.errors.length === 0)
        return reply.redirect(withLanguage(links.invitation('', params.token), chosen), 303);
      const page = personalPage(context, await openLink(context, params.token), chosen, outcome);
      return sendPage(reply.code(outcome.errors.length > 0 ? 422 : 409), page);
    },
  });

  // A refused answer leaves this address in the browser, to be opened again later.
  app.get('/i/:token/rsvp', { schema: TokenPage }, async ({ params, query }, reply) => {
    const { token } = await openLink(context, params.token);
    return reply.redirect(withLanguage(links.invitation('', token), chosenLocale(query)), 303);
  });

  // An image of its own, so that a guest's page never waits for it to be drawn.
  app.get('/i/:token/code.svg', { schema: TokenPage }, async ({ params }, reply) => {
    const { token, lead } = await openLink(context, params.token);
    const { doorCode } = DICTIONARY[lead.preferred_locale].pages.invitation;
    return reply
      .headers(PAGE_HEADERS)
      .type('image/svg+xml; charset=utf-8')
      .header('cache-control', 'private, max-age=86400')
      .send(qrCode(links.invitation(publicUrl, token), doorCode).markup);
  });
};

export const openedRoutes: GuestRoutes = (app, context) => {
  ignoreBodies(app);

  app.post('/i/:token/opened', { schema: TokenPage }, async (request, reply) => {
    const { token } = request.params;
    // An admin who follows a guest's link, from the list or the outbox, is only looking.
    const isAdmin = await findSignedIn(request, context);
    if (!isAdmin && looksLikeToken(token)) {
      await markOpened(context, token);
    }
    return reply.code(204).send();
  });
};
