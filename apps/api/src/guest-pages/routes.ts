import { requireInvitation } from './invitation.ts';
import { chosenLocale, type GuestRoutes, sendPage, TokenPage } from './page.ts';
import { personalPage } from './personal-page.ts';
import { publicLocale, publicPage, SlugPage } from './public-page.ts';
import { requireShownEvent } from './shown-event.ts';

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
