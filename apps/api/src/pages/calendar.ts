import { type Locale, links } from '@dawat/domain';
import { calendarFileName, renderCalendar } from '@dawat/render';
import type { FastifyReply } from 'fastify';
import { requireShownEvent, type ShownEvent } from '../wedding/shown-event.ts';
import { eventView } from './event-view.ts';
import { openLink } from './open-link.ts';
import { chosenLocale, type GuestRoutes, TokenPage } from './page.ts';
import { publicLocale, SlugPage } from './public-page.ts';

export const calendarRoutes: GuestRoutes = (app, context) => {
  const { db, clock, publicUrl } = context;

  app.get('/i/:token/calendar.ics', { schema: TokenPage }, async ({ params, query }, reply) => {
    const { token, lead, guests } = await openLink(context, params.token);
    const locale = chosenLocale(query) ?? lead.preferred_locale;
    // A call-off stays in, to cancel an entry that was added earlier.
    const wanted = guests.filter(
      ({ event, rsvp }) => event.called_off_at || ['pending', 'accepted'].includes(rsvp.status),
    );
    const events = (wanted.length > 0 ? wanted : guests).map(({ event }) => event);
    return sendCalendar(reply, events, locale, links.invitation(publicUrl, token));
  });

  app.get('/e/:slug/calendar.ics', { schema: SlugPage }, async (request, reply) => {
    const event = await requireShownEvent(db, request.params.slug);
    return sendCalendar(reply, [event], publicLocale(request), links.event(publicUrl, event.slug));
  });

  function sendCalendar(
    reply: FastifyReply,
    shown: ShownEvent[],
    locale: Locale,
    pageUrl: string,
  ): FastifyReply {
    const events = shown.map((event) => ({
      ...eventView(event, locale, 'single'),
      sequence: event.calendar_sequence,
    }));
    const file = renderCalendar({ events, pageUrl, now: clock.now() });
    return reply
      .type('text/calendar; charset=utf-8')
      .header('content-disposition', `attachment; filename="${calendarFileName(events)}"`)
      .header('cache-control', 'private, no-cache')
      .header('x-robots-tag', 'noindex')
      .send(file);
  }
};
