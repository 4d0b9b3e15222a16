import { looksLikeToken } from '@dawat/db';
import { markOpened } from '../guests/invitations.ts';
import { findSignedIn } from '../team/sign-in/cookie.ts';
import { ignoreBodies } from './forms.ts';
import { type GuestRoutes, TokenPage } from './page.ts';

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
