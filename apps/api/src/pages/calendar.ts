import { type Locale, links } from '@dawat/domain';
import { renderCalendar } from '@dawat/render';
import type { FastifyReply } from 'fastify';
import { requireInvitation } from '../answers/invitation.ts';
import { requireShownEvent, type ShownEvent } from '../wedding/shown-event.ts';
import { eventView } from './event-view.ts';
import { chosenLocale, type GuestRoutes, TokenPage } from './page.ts';
import { publicLocale, SlugPage } from './public-page.ts';

export const calendarRoutes: GuestRoutes = (app, { db, clock, publicUrl }) => {
  app.get('/i/:token/calendar.ics', { schema: TokenPage }, async ({ params, query }, reply) => {
    const invitation = await requireInvitation(db, params.token);
    const locale = chosenLocale(query) ?? invitation.preferred_locale;
    return sendCalendar(
      reply,
      invitation,
      locale,
      links.invitation(publicUrl, invitation.page_token),
    );
  });

  app.get('/e/:slug/calendar.ics', { schema: SlugPage }, async (request, reply) => {
    const event = await requireShownEvent(db, request.params.slug);
    return sendCalendar(reply, event, publicLocale(request), links.event(publicUrl, event.slug));
  });

  function sendCalendar(
    reply: FastifyReply,
    event: ShownEvent,
    locale: Locale,
    pageUrl: string,
  ): FastifyReply {
    const file = renderCalendar({
      events: [
        {
          ...eventView(event, locale, 'single'),
          slug: event.slug,
          sequence: event.calendar_sequence,
        },
      ],
      pageUrl,
      now: clock.now(),
    });
    return reply
      .type('text/calendar; charset=utf-8')
      .header('content-disposition', `attachment; filename="${event.slug}.ics"`)
      .header('cache-control', 'private, no-cache')
      .header('x-robots-tag', 'noindex')
      .send(file);
  }
};
