import { type Locale, links } from '@dawat/domain';
import { renderUnsubscribePage, type UnsubscribeView } from '@dawat/render';
import {
  findObjection,
  liftObjections,
  optOut,
  requireSubscription,
  type Subscription,
} from '@dawat/worker';
import { requireShownEvent, type ShownEvent } from '../wedding/shown-event.ts';
import { eventView } from './event-view.ts';
import { ignoreBodies } from './forms.ts';
import { chosenLocale, type GuestRoutes, sendPage, TokenPage, withLanguage } from './page.ts';

type State = UnsubscribeView['state'];

const STATE_OF = { complaint: 'complained', opt_out: 'unsubscribed' } as const;

export const unsubscribeRoutes: GuestRoutes = (app, { db, clock, fontUrls }) => {
  // RFC 8058 posts are urlencoded or multipart.
  ignoreBodies(app);

  /** A POST is answered with the page itself, since a one-click client must not be redirected. */
  function route(
    method: 'GET' | 'POST',
    url: string,
    act: (found: Subscription) => Promise<State>,
  ): void {
    app.route({
      method,
      url,
      schema: TokenPage,
      handler: async ({ params, query }, reply) => {
        const subscription = await requireSubscription(db, params.token);
        const state = await act(subscription);
        const event = await requireShownEvent(db, subscription.slug);
        const view = unsubscribeView(subscription, event, state, chosenLocale(query));
        return sendPage(reply, renderUnsubscribePage(view, fontUrls));
      },
    });
  }

  async function stateOf(subscription: Subscription): Promise<State> {
    const objection = await findObjection(db, subscription);
    return objection ? STATE_OF[objection] : 'subscribed';
  }

  for (const url of ['/u/:token', '/u/:token/undo']) {
    route('GET', url, stateOf);
  }
  route('POST', '/u/:token', async (subscription) => {
    await optOut(db, subscription, clock.now());
    return stateOf(subscription);
  });
  route('POST', '/u/:token/undo', async (subscription) => {
    await liftObjections(db, subscription);
    return 'resubscribed';
  });
};

function unsubscribeView(
  subscription: Subscription,
  event: ShownEvent,
  state: State,
  chosen: Locale | undefined,
): UnsubscribeView {
  const isStopped = state === 'unsubscribed' || state === 'complained';
  const action = isStopped ? links.resubscribe : links.unsubscribe;
  return {
    event: eventView(event, chosen ?? subscription.locale, 'single'),
    state,
    isStopped,
    path: links.unsubscribe('', subscription.token),
    formAction: withLanguage(action('', subscription.token), chosen),
  };
}
