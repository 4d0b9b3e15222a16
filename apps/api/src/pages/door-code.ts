import { DICTIONARY, links } from '@dawat/domain';
import { qrCode } from '@dawat/render';
import { requireInvitation } from '../answers/invitation.ts';
import { type GuestRoutes, PAGE_HEADERS, TokenPage } from './page.ts';

/** The code is an image of its own, so that a guest's page never waits for it to be drawn. */
export const doorCodeRoutes: GuestRoutes = (app, { db, publicUrl }) => {
  app.get('/i/:token/code.svg', { schema: TokenPage }, async ({ params }, reply) => {
    const { token, preferred_locale } = await requireInvitation(db, params.token);
    const { doorCode } = DICTIONARY[preferred_locale].pages.invitation;
    return reply
      .headers(PAGE_HEADERS)
      .type('image/svg+xml; charset=utf-8')
      .header('cache-control', 'private, max-age=86400')
      .send(qrCode(links.invitation(publicUrl, token), doorCode).markup);
  });
};
