import { newToken } from '@dawat/db';
import {
  formatCount,
  LOCALES,
  type Locale,
  links,
  type TypedRegistration,
  takesAnswers,
} from '@dawat/domain';
import {
  type Page,
  type PublicView,
  type RegistrationRefusal,
  renderPublicPage,
} from '@dawat/render';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { Type } from 'typebox';
import { countFreeSeats } from '../answers/capacity.ts';
import type { ShownEvent } from '../wedding/shown-event.ts';
import { chosenLocale, LanguageQuery, type PageContext, withLanguage } from './page.ts';

export const SlugPage = {
  params: Type.Object({ slug: Type.String() }),
  querystring: LanguageQuery,
};

/** An answer that was not taken, to be shown again as it was typed. */
interface Attempt {
  typed: TypedRegistration;
  formKey: string | undefined;
  refusal: RegistrationRefusal;
}

export function publicLocale(request: FastifyRequest & { query: { lang?: unknown } }): Locale {
  const preferred = chosenLocale({ lang: new Negotiator(request).language([...LOCALES]) });
  return chosenLocale(request.query) ?? preferred ?? 'en';
}

export async function publicPage(
  context: PageContext,
  event: ShownEvent,
  locale: Locale,
  attempt?: Attempt,
): Promise<Page> {
  const canAnswer = takesAnswers(event, context.clock.now());
  const anyone = { event, invitation_type: 'single' } as const;
  return renderPublicPage(context.shellOf([anyone], locale), {
    path: links.event('', event.slug),
    canAnswer,
    form:
      canAnswer && event.open_rsvp ? await openForm(context, event, locale, attempt) : undefined,
    refusal: attempt?.refusal,
  });
}

async function openForm(
  { db }: PageContext,
  event: ShownEvent,
  locale: Locale,
  attempt?: Attempt,
): Promise<PublicView['form']> {
  if ((await countFreeSeats(db, event.event_id, event.capacity)) === 0) return 'full';
  return {
    action: withLanguage(links.openRsvp('', event.slug), locale),
    key: attempt?.formKey ?? newToken(),
    questions: event.questions,
    typed: attempt?.typed ?? { name: '', phone: '', party_size: formatCount(1, locale), email: '' },
  };
}
