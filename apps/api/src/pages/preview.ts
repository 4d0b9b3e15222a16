import { stringify } from 'node:querystring';
import { type Actor, DICTIONARY, LOCALES, NO_RSVP, THEME_NAMES, takesAnswers } from '@dawat/domain';
import {
  type EventView,
  FIT_SCRIPT,
  type FontUrls,
  markupOf,
  renderPersonalPage,
  renderShell,
  renderThemeCard,
} from '@dawat/render';
import type { FastifyReply } from 'fastify';
import { type Static, Type } from 'typebox';
import type { Context } from '../core/context.ts';
import type { Api } from '../core/http/api.ts';
import { EventId, OneOf, Optionals, Strict } from '../core/schemas.ts';
import { requireEvent } from '../wedding/events/queries.ts';
import { readShownEvent, requireShownEvent, type ShownEvent } from '../wedding/shown-event.ts';
import { eventView } from './event-view.ts';
import { PAGE_HEADERS, type PageContext, policyAllowing } from './page.ts';

export const PreviewChoices = Strict(
  Optionals({
    theme: OneOf(THEME_NAMES),
    card: OneOf(['published', 'draft']),
    lang: OneOf(LOCALES),
  }),
);
export type PreviewChoices = Static<typeof PreviewChoices>;

const config = { permission: 'event.view' } as const;
const schema = {
  params: EventId,
  querystring: PreviewChoices,
  response: { 200: { description: 'A page', content: { 'text/html': { schema: Type.String() } } } },
};

export function pagePreviewRoutes(app: Api, context: Context, fontUrls: FontUrls): void {
  const pages = { ...context, fontUrls };

  app.get('/api/admin/events/:event_id/preview', {
    config,
    schema: { ...schema, operationId: 'previewPage' },
    handler: async ({ actor, params, query }, reply) =>
      sendPreview(reply, await previewPage(pages, actor, params.event_id, query)),
  });

  app.get('/api/admin/events/:event_id/theme-card', {
    config,
    schema: { ...schema, operationId: 'previewThemeCard' },
    handler: async ({ actor, params, query }, reply) =>
      sendPreview(reply, await previewThemeCard(pages, actor, params.event_id, query)),
  });
}

/** The sandbox posts no form, and the script for "opened" is not allowed. */
function sendPreview(reply: FastifyReply, page: string): FastifyReply {
  const policy = `${policyAllowing(FIT_SCRIPT)}; sandbox allow-same-origin allow-scripts`;
  return reply.headers({ ...PAGE_HEADERS, 'content-security-policy': policy }).send(page);
}

type PreviewContext = Omit<PageContext, 'shellOf'>;

/** The personal page of a made-up family, who have no token and so nowhere to send an answer. */
export async function previewPage(
  context: PreviewContext,
  actor: Actor,
  eventId: string,
  choices: PreviewChoices,
): Promise<string> {
  const { event, view } = await eventAsChosen(context, actor, eventId, choices);
  const { lang: _switched, ...kept } = choices;
  const page = renderPersonalPage(renderShell(view, context.fontUrls, context.publicUrl), {
    name: DICTIONARY[view.locale].pages.invitation.previewGuest,
    message: null,
    guests: [
      {
        eventId,
        seats: 4,
        members: [],
        rsvp: NO_RSVP,
        questions: event.questions,
        canAnswer: takesAnswers(event, context.clock.now()),
      },
    ],
    path: `?${stringify(kept)}`,
    formAction: '',
  });
  return markupOf(page);
}

/** The card that a theme draws for this event, alone on a page, for a thumbnail. */
export async function previewThemeCard(
  context: PreviewContext,
  actor: Actor,
  eventId: string,
  choices: PreviewChoices,
): Promise<string> {
  const { view } = await eventAsChosen(context, actor, eventId, choices);
  return renderThemeCard({ ...view, card: null }, context.fontUrls);
}

async function eventAsChosen(
  { db }: PreviewContext,
  actor: Actor,
  eventId: string,
  { theme, card, lang = 'en' }: PreviewChoices,
): Promise<{ event: ShownEvent; view: EventView }> {
  const { slug } = await requireEvent(db, actor, 'event.view', eventId);
  const stored = await (card === 'draft'
    ? readShownEvent(db, slug, card)
    : requireShownEvent(db, slug));
  const event = { ...stored, theme: theme ?? stored.theme };
  return { event, view: eventView(event, lang, 'family') };
}
