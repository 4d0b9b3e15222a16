import { links, type TypedRsvp } from '@dawat/domain';
import formBody from '@fastify/formbody';
import { Type } from 'typebox';
import { requireInvitation } from '../guest-pages/invitation.ts';
import {
  chosenLocale,
  type GuestRoutes,
  sendPage,
  TokenPage,
  withLanguage,
} from '../guest-pages/page.ts';
import { personalPage } from '../guest-pages/personal-page.ts';
import { recordRsvp } from './record-rsvp.ts';

const Field = Type.Optional(Type.String());

// A group of radio buttons posts a blank first, so that leaving it empty can be told from absence.
const RsvpForm = Type.Object(
  { answer: Field, message: Field },
  { additionalProperties: Type.Union([Type.String(), Type.Array(Type.String())]) },
);

function lastValues(form: Record<string, string | string[]>): TypedRsvp {
  return Object.fromEntries(
    Object.entries(form).map(([name, value]) => [name, [value].flat().at(-1)]),
  );
}

export const rsvpRoutes: GuestRoutes = async (app, context) => {
  app.removeAllContentTypeParsers();
  await app.register(formBody, { bodyLimit: 256 * 1024 });

  app.post(
    '/i/:token/rsvp',
    { schema: { ...TokenPage, body: RsvpForm } },
    async ({ params, query, body }, reply) => {
      const chosen = chosenLocale(query);
      const { invitation, refusal } = await recordRsvp(
        context,
        params.token,
        lastValues(body),
        chosen,
      );
      if (!refusal)
        return reply.redirect(withLanguage(links.invitation('', params.token), chosen), 303);
      reply.code(refusal.reason === 'closed' ? 409 : 422);
      return sendPage(reply, personalPage(context, invitation, chosen, refusal));
    },
  );

  // A refused answer leaves this address in the browser, to be opened again later.
  app.get('/i/:token/rsvp', { schema: TokenPage }, async ({ params, query }, reply) => {
    const { token } = await requireInvitation(context.db, params.token);
    return reply.redirect(withLanguage(links.invitation('', token), chosenLocale(query)), 303);
  });
};
