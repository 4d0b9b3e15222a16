import { looksLikeToken } from '@dawat/db';
import { links } from '@dawat/domain';
import type { RegistrationRefusal } from '@dawat/render';
import { Type } from 'typebox';
import { register } from '../answers/public-form/register.ts';
import { networkOf } from '../core/throttle.ts';
import { requireShownEvent } from '../wedding/shown-event.ts';
import { Field, lastValues, readForms, WITH_QUESTIONS } from './forms.ts';
import { chosenLocale, type GuestRoutes, sendPage, withLanguage } from './page.ts';
import { publicLocale, publicPage, SlugPage } from './public-page.ts';

const OpenRsvpForm = Type.Object(
  { name: Field, phone: Field, party_size: Field, email: Field, form_key: Field, earlier: Field },
  WITH_QUESTIONS,
);

const STATUSES: Record<RegistrationRefusal['reason'], number> = {
  repeated: 200,
  closed: 409,
  ambiguous: 409,
  invalid: 422,
  throttled: 429,
};

export const publicRoutes: GuestRoutes = async (app, context) => {
  await readForms(app);

  app.get('/e/:slug', { schema: SlugPage }, async (request, reply) => {
    const event = await requireShownEvent(context.db, request.params.slug);
    const page = await publicPage(context, event, publicLocale(request));
    return sendPage(reply, page);
  });

  app.post('/e/:slug/rsvp', {
    schema: { ...SlugPage, body: OpenRsvpForm },
    handler: async (request, reply) => {
      const { form_key = '', earlier, ...fields } = lastValues(request.body);
      const typed = { name: '', phone: '', party_size: '1', email: '', ...fields };
      const formKey = looksLikeToken(form_key) ? form_key : undefined;
      const event = await requireShownEvent(context.db, request.params.slug);
      const locale = publicLocale(request);

      const visit = {
        eventId: event.event_id,
        locale,
        network: networkOf(request),
        formKey,
        earlier,
      };
      const outcome = event.open_rsvp
        ? await register(context, visit, typed)
        : { reason: 'closed' as const };
      if (typeof outcome === 'string') return reply.redirect(links.invitation('', outcome), 303);
      const page = await publicPage(context, event, locale, { typed, formKey, refusal: outcome });
      return sendPage(reply.code(STATUSES[outcome.reason]), page);
    },
  });

  // Reached by reopening the address that a refused answer left in the browser.
  app.get('/e/:slug/rsvp', { schema: SlugPage }, async ({ params, query }, reply) => {
    const { slug } = await requireShownEvent(context.db, params.slug);
    return reply.redirect(withLanguage(links.event('', slug), chosenLocale(query)), 303);
  });
};
