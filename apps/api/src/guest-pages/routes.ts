import { LOCALES, links, takesAnswers } from '@dawat/domain';
import { renderPublicPage } from '@dawat/render';
import { Type } from 'typebox';
import { eventView } from './event-view.ts';
import { chosenLocale, type GuestRoutes, LanguageQuery, sendPage, TokenPage } from './page.ts';
import { personalPage } from './personal-page.ts';
import { requireInvitation, requirePublicEvent } from './queries.ts';

const PublicPage = { params: Type.Object({ slug: Type.String() }), querystring: LanguageQuery };

export const invitationRoutes: GuestRoutes = (app, context) => {
  app.get('/i/:token', { schema: TokenPage }, async ({ params, query }, reply) => {
    const invitation = await requireInvitation(context.db, params.token);
    return sendPage(reply, personalPage(context, invitation, chosenLocale(query)));
  });

  app.get('/e/:slug', { schema: PublicPage }, async (request, reply) => {
    // It is typed from print, on keyboards that add capitals.
    const slug = request.params.slug.toLowerCase();
    const event = await requirePublicEvent(context.db, slug);
    const preferred = chosenLocale({ lang: request.language([...LOCALES]) });
    const locale = chosenLocale(request.query) ?? preferred ?? 'en';
    const page = renderPublicPage(context.shellOf(eventView(event, locale, 'single')), {
      path: links.event('', slug),
      canAnswer: takesAnswers(event, context.clock.now()),
    });
    return sendPage(reply.header('vary', 'accept-language'), page);
  });
};
