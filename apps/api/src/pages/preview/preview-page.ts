import { stringify } from 'node:querystring';
import { type Actor, DICTIONARY, takesAnswers } from '@dawat/domain';
import {
  type EventView,
  markupOf,
  renderPersonalPage,
  renderShell,
  renderThemeCard,
} from '@dawat/render';
import { requireEvent } from '../../wedding/events/queries.ts';
import { readShownEvent, requireShownEvent, type ShownEvent } from '../../wedding/shown-event.ts';
import { eventView } from '../event-view.ts';
import type { PageContext } from '../page.ts';
import type { PreviewChoices } from './schemas.ts';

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
    seats: 4,
    status: 'pending',
    partySize: null,
    message: null,
    questions: event.questions,
    answers: {},
    canAnswer: takesAnswers(event, context.clock.now()),
    path: `?${stringify(kept)}`,
    formAction: '',
    refusal: null,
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
