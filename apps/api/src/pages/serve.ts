import { renderTroublePage, type Trouble } from '@dawat/render';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../core/context.ts';
import type { Api } from '../core/http/api.ts';
import { toProblem, withStatus } from '../core/http/problems.ts';
import { EndedLink } from '../guests/links.ts';
import { calendarRoutes } from './calendar.ts';
import { cancellationRoutes } from './cancellation.ts';
import { type Fonts, themeFileRoutes } from './fonts.ts';
import { linkPreviewRoutes, mailPictureRoutes } from './link-preview/picture-route.ts';
import { type GuestRoutes, sendPage } from './page.ts';
import { openedRoutes, personalRoutes } from './personal-routes.ts';
import { publicRoutes } from './public-routes.ts';
import { keepShells } from './shells.ts';
import { unsubscribeRoutes } from './unsubscribe.ts';

const PREFIXES = ['/i/', '/e/', '/u/'];
const FEATURES: GuestRoutes[] = [
  personalRoutes,
  calendarRoutes,
  publicRoutes,
  cancellationRoutes,
  openedRoutes,
  unsubscribeRoutes,
];

/** All that guests reach, in one scope where every reply, an error too, is a page. */
export async function serveGuests(app: Api, context: Context, fonts: Fonts): Promise<void> {
  themeFileRoutes(app, fonts);

  app.setErrorHandler((error: FastifyError, _request, reply) =>
    sendTrouble(reply, error instanceof EndedLink ? 410 : toProblem(error).status, fonts),
  );
  for (const prefix of PREFIXES) {
    app.all(`${prefix}*`, (_request, reply) => sendTrouble(reply, 404, fonts));
  }

  linkPreviewRoutes(app, context, fonts);
  mailPictureRoutes(app, context, fonts);
  const pages = {
    ...context,
    fontUrls: fonts.urls,
    shellOf: keepShells(fonts.urls, context.publicUrl),
  };
  for (const routes of FEATURES) await app.register(async (scope: Api) => routes(scope, pages));
}

export function isGuestRequest({ url }: FastifyRequest): boolean {
  return PREFIXES.some((prefix) => url.startsWith(prefix));
}

export function sendTrouble(reply: FastifyReply, status: number, fonts: Fonts): FastifyReply {
  return sendPage(withStatus(reply, status), renderTroublePage(troubleOf(status), fonts.urls));
}

function troubleOf(status: number): Trouble {
  if (status === 404) return 'not_found';
  if (status === 410) return 'link_ended';
  if (status === 503) return 'unavailable';
  return status < 500 ? 'bad_request' : 'failed';
}
