import { links } from '@dawat/domain';
import formBody from '@fastify/formbody';
import { Type } from 'typebox';
import {
  chosenLocale,
  type GuestRoutes,
  sendPage,
  TokenPage,
  withLanguage,
} from '../guest-pages/page.ts';
import { personalPage } from '../guest-pages/personal-page.ts';
import { requireInvitation } from '../guest-pages/queries.ts';
import { recordRsvp } from './record-rsvp.ts';

const RsvpForm = Type.Object({
  answer: Type.Optional(Type.String()),
  party_size: Type.Optional(Type.String()),
});

export const rsvpRoutes: GuestRoutes = async (app, context) => {
  app.removeAllContentTypeParsers();
  await app.register(formBody, { bodyLimit: 64 * 1024 });

  app.post(
    '/i/:token/rsvp',
    { schema: { ...TokenPage, body: RsvpForm } },
    async ({ params, query, body: { answer = '', party_size = '1' } }, reply) => {
      const invitation = await requireInvitation(context.db, params.token);
      const chosen = chosenLocale(query);
      const locale = chosen ?? invitation.preferred_locale;
      const refusal = await recordRsvp(context, invitation, { answer, party_size }, locale);
      if (!refusal)
        return reply.redirect(withLanguage(links.invitation('', params.token), chosen), 303);
      reply.code(refusal.reason === 'closed' ? 409 : 422);
      return sendPage(reply, personalPage(context, invitation, chosen, refusal));
    },
  );

  // A refused answer leaves this address in the browser, to be opened again later.
  app.get('/i/:token/rsvp', { schema: TokenPage }, async ({ params, query }, reply) => {
    const { token } = await requireInvitation(context.db, params.token);
    return reply.redirect(withLanguage(links.invitation('', token), chosenLocale(query)), 303);
  });
};
