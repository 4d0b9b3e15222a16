import { links } from '@dawat/domain';
import { Type } from 'typebox';
import { Field, lastValues, readForms, WITH_QUESTIONS } from '../guest-pages/forms.ts';
import { requireInvitation } from '../guest-pages/invitation.ts';
import {
  chosenLocale,
  type GuestRoutes,
  sendPage,
  TokenPage,
  withLanguage,
} from '../guest-pages/page.ts';
import { personalPage } from '../guest-pages/personal-page.ts';
import { recordRsvp } from './record-rsvp.ts';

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
