import { cancellationState, type Locale, links } from '@dawat/domain';
import { renderCancellationPage } from '@dawat/render';
import { withdrawAcceptance } from '../answers/by-guest.ts';
import { type Invitation, requireInvitation } from '../answers/invitation.ts';
import { eventView } from './event-view.ts';
import { ignoreBodies } from './forms.ts';
import { chosenLocale, type GuestRoutes, sendPage, TokenPage, withLanguage } from './page.ts';

export const cancellationRoutes: GuestRoutes = (app, context) => {
  const { db, clock, fontUrls } = context;
  ignoreBodies(app);

  function page(invitation: Invitation, chosen: Locale | undefined): string {
    const path = links.cancellation('', invitation.page_token);
    const view = {
      event: eventView(
        invitation,
        chosen ?? invitation.preferred_locale,
        invitation.invitation_type,
      ),
      state: cancellationState(invitation, clock.now()),
      path,
      formAction: withLanguage(path, chosen),
      invitationPath: withLanguage(links.invitation('', invitation.page_token), chosen),
    };
    return renderCancellationPage(view, fontUrls);
  }

  app.get('/i/:token/cancel', { schema: TokenPage }, async ({ params, query }, reply) =>
    sendPage(reply, page(await requireInvitation(db, params.token), chosenLocale(query))),
  );

  app.post('/i/:token/cancel', { schema: TokenPage }, async ({ params, query }, reply) => {
    const chosen = chosenLocale(query);
    await withdrawAcceptance(context, params.token, chosen);
    const invitation = await requireInvitation(db, params.token);
    if (cancellationState(invitation, clock.now()) !== 'cancelled') {
      return sendPage(reply.code(409), page(invitation, chosen));
    }
    return reply.redirect(withLanguage(links.cancellation('', invitation.page_token), chosen), 303);
  });
};
