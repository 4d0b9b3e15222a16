import { inLocale, type Locale, links, notFound, themeOf } from '@dawat/domain';
import { renderUnsubscribePage, type UnsubscribeView } from '@dawat/render';
import {
  liftObjections,
  listObjections,
  type Objection,
  optOut,
  requireSubscription,
  type Subscription,
} from '@dawat/worker';
import { Type } from 'typebox';
import { requireWedding } from '../wedding/queries.ts';
import { requireShownEvent } from '../wedding/shown-event.ts';
import { ignoreBodies } from './forms.ts';
import { chosenLocale, type GuestRoutes, LanguageQuery, sendPage, TokenPage } from './page.ts';

const WEDDING = 'wedding';

const schema = {
  ...TokenPage,
  querystring: Type.Object({ ...LanguageQuery.properties, about: Type.Optional(Type.Unknown()) }),
};

export const unsubscribeRoutes: GuestRoutes = (app, { db, clock, fontUrls }) => {
  // RFC 8058 posts are urlencoded or multipart.
  ignoreBodies(app);

  /** A POST is answered with the page itself, since a one-click client must not be redirected. */
  function route(
    method: 'GET' | 'POST',
    url: string,
    act?: (found: Subscription, eventId: string | null) => Promise<void>,
  ): void {
    app.route({
      method,
      url,
      schema,
      handler: async ({ params, query }, reply) => {
        const subscription = await requireSubscription(db, params.token);
        await act?.(subscription, chosenEvent(subscription, query.about));
        const chosen = chosenLocale(query);
        const isUndone = method === 'POST' && url.endsWith('/undo');
        const objections = await listObjections(db, subscription);
        const view = {
          ...(await headingOf(subscription, chosen ?? subscription.locale)),
          ...choicesOf(subscription, objections, isUndone, chosen),
        };
        return sendPage(reply, renderUnsubscribePage(view, fontUrls));
      },
    });
  }

  async function headingOf(
    { event_id, events }: Subscription,
    locale: Locale,
  ): Promise<Pick<UnsubscribeView, 'event'>> {
    const wedding = await requireWedding(db);
    const first = events.find(({ deletion_id }) => !deletion_id);
    if (event_id && !first) throw notFound('event');
    const event = first && (await requireShownEvent(db, first.slug));
    return {
      event: {
        locale,
        theme: event ? themeOf(event) : 'crimson',
        title: event_id && event ? inLocale(locale, event.title_en, event.title_bn) : '',
        bride: inLocale(locale, wedding.bride_name, wedding.bride_name_bn),
        groom: inLocale(locale, wedding.groom_name, wedding.groom_name_bn),
      },
    };
  }

  route('GET', '/u/:token');
  route('GET', '/u/:token/undo');
  route('POST', '/u/:token', (found, eventId) => optOut(db, found, eventId, clock.now()));
  route('POST', '/u/:token/undo', (found, eventId) => liftObjections(db, found, eventId));
};

/** One of the events that the link's mail named, or `null` for the wedding. */
function chosenEvent({ event_id, events }: Subscription, about: unknown): string | null {
  if (about === undefined) return event_id;
  if (about === WEDDING) return null;
  const event = events.find(({ id }) => id === about);
  if (!event) throw notFound('event');
  return event.id;
}

function choicesOf(
  { token, event_id, events, locale }: Subscription,
  objections: Objection[],
  isUndone: boolean,
  lang: Locale | undefined,
): Omit<UnsubscribeView, 'event'> {
  const isStopped = (id: string | null): boolean => objections.some((one) => one.event_id === id);
  const choice = (id: string | null, stopped = isStopped(id)): UnsubscribeView['wedding'] => {
    const about = id === event_id ? undefined : (id ?? WEDDING);
    const query = `${new URLSearchParams({ ...(about && { about }), ...(lang && { lang }) })}`;
    const path = (stopped ? links.resubscribe : links.unsubscribe)('', token);
    return { isStopped: stopped, formAction: query ? `${path}?${query}` : path };
  };
  const path = links.unsubscribe('', token);
  // Taking back a complaint also ends the opt-out that the same report of spam may have made.
  if (objections.some(({ reason }) => reason === 'complaint'))
    return { state: 'complained', path, wedding: choice(event_id, true), events: [] };
  if (isStopped(null)) return { state: 'allStopped', path, wedding: choice(null), events: [] };

  const shown = events.filter(({ deletion_id }) => !deletion_id);
  const isAnyStopped = shown.some(({ id }) => isStopped(id));
  const open = isUndone ? 'resubscribed' : 'subscribed';
  return {
    state: isAnyStopped ? 'unsubscribed' : open,
    path,
    wedding: choice(null),
    events: shown.map(({ id, title_en, title_bn }) => ({
      title: inLocale(lang ?? locale, title_en, title_bn),
      ...choice(id),
    })),
  };
}
