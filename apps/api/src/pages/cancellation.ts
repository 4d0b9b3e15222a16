import { cancellationState, links, notFound } from '@dawat/domain';
import { type CancellationView, renderCancellationPage } from '@dawat/render';
import { type Static, Type } from 'typebox';
import { withdrawAcceptance } from '../answers/by-guest.ts';
import { isMeant } from '../guests/links.ts';
import { eventView } from './event-view.ts';
import { ignoreBodies } from './forms.ts';
import { openLink } from './open-link.ts';
import {
  chosenLocale,
  type GuestRoutes,
  LanguageQuery,
  sendPage,
  TokenPage,
  withLanguage,
} from './page.ts';

const Query = Type.Object({ ...LanguageQuery.properties, event: Type.Optional(Type.String()) });
const schema = { ...TokenPage, querystring: Query };

export const cancellationRoutes: GuestRoutes = (app, context) => {
  const { clock, fontUrls } = context;
  ignoreBodies(app);

  async function readView(token: string, query: Static<typeof Query>): Promise<CancellationView> {
    const { guests } = await openLink(context, token);
    const guest = guests.find(({ position, event }) =>
      isMeant({ position, slug: event.slug }, query.event),
    );
    if (!guest) throw notFound('invitation');
    const chosen = chosenLocale(query);
    const path = links.cancellation('', token, query.event);
    return {
      event: eventView(guest.event, chosen ?? guest.preferred_locale, guest.invitation_type),
      state: cancellationState(guest.event, guest.rsvp.status, clock.now()),
      path,
      formAction: withLanguage(path, chosen),
      invitationPath: withLanguage(links.invitation('', token), chosen),
    };
  }

  app.get('/i/:token/cancel', { schema }, async ({ params, query }, reply) =>
    sendPage(reply, renderCancellationPage(await readView(params.token, query), fontUrls)),
  );

  app.post('/i/:token/cancel', { schema }, async ({ params, query }, reply) => {
    await withdrawAcceptance(context, params.token, chosenLocale(query), query.event);
    const view = await readView(params.token, query);
    if (view.state === 'cancelled') return reply.redirect(view.formAction, 303);
    return sendPage(reply.code(409), renderCancellationPage(view, fontUrls));
  });
};
