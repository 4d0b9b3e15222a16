import { links } from '@dawat/domain';
import { Type } from 'typebox';
import { recordRsvp } from '../answers/by-guest.ts';
import { requireInvitation } from '../answers/invitation.ts';
import { requireShownEvent } from '../wedding/shown-event.ts';
import { Field, lastValues, readForms, WITH_QUESTIONS } from './forms.ts';
import { chosenLocale, type GuestRoutes, sendPage, TokenPage, withLanguage } from './page.ts';
import { personalPage } from './personal-page.ts';
import { publicLocale, publicPage, SlugPage } from './public-page.ts';

export const invitationRoutes: GuestRoutes = (app, context) => {
  app.get('/i/:token', { schema: TokenPage }, async ({ params, query }, reply) => {
    const invitation = await requireInvitation(context.db, params.token);
    return sendPage(reply, personalPage(context, invitation, chosenLocale(query)));
  });

  app.get('/e/:slug', { schema: SlugPage }, async (request, reply) => {
    const event = await requireShownEvent(context.db, request.params.slug);
    const page = await publicPage(context, event, publicLocale(request));
    return sendPage(reply, page);
  });
};

const RsvpForm = Type.Object({ answer: Field, message: Field }, WITH_QUESTIONS);

export const rsvpRoutes: GuestRoutes = async (app, context) => {
  await readForms(app);

  app.post(
    '/i/:token/rsvp',
    { schema: { ...TokenPage, body: RsvpForm } },
    async ({ params, query, body }, reply) => {
      const chosen = chosenLocale(query);
      const { invitation, refusal } = await recordRsvp(
        context,
        params.token,
        lastValues(body),
        chosen,
      );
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
