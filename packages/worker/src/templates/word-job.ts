import {
  defaultMessage,
  fillMessage,
  type JobKind,
  type JobReason,
  links,
  type WaveKind,
} from '@dawat/domain';
import { baseOfLink, moveLinks } from '../public-address.ts';
import type { Job } from '../queue/load-jobs.ts';
import type { SenderContext } from '../sender/context.ts';
import { confirmation } from './confirmation.ts';
import { loadFacts } from './load-facts.ts';
import type { Template, Wording } from './template.ts';

export function waveTemplate(kind: WaveKind): Template {
  return (facts, { locale, link }) => {
    const { name, invitation_type: type } = facts.guest;
    return fillMessage(defaultMessage(facts, { locale, type }, kind), { name, link });
  };
}

/** The kinds that may be queued without text. */
const TEMPLATES: Partial<Record<JobKind, Template>> = {
  confirmation,
  reminder: waveTemplate('reminder'),
  nudge: waveTemplate('nudge'),
};

export interface WordedJob extends Wording {
  invitationUrl: string;
}

/** A job's stored text, which costs no query, or else its template's. */
export async function wordJob(
  { db, clock, publicUrl }: SenderContext,
  { id, kind, locale, subject, body_text: body, guests, event, ...job }: Job,
): Promise<WordedJob | JobReason> {
  const token = job.token ?? guests[0]?.own_token;
  if (subject !== null && body !== null) {
    const path = token ? links.invitation('', token) : links.event('', event.slug);
    // The site may have moved since the text was stored.
    const base = baseOfLink(body, path);
    return {
      subject: moveLinks(subject, base, publicUrl),
      body: moveLinks(body, base, publicUrl),
      invitationUrl: publicUrl + path,
    };
  }
  const template = TEMPLATES[kind];
  if (!template) throw new Error(`A job of kind ${kind} has neither text nor a template.`);
  const facts = await loadFacts(db, id);
  if (!facts || !token) return 'guest_deleted';

  const page = links.invitation(publicUrl, token);
  const link = locale === facts.guest.preferred_locale ? page : `${page}?lang=${locale}`;
  const wording = template(facts, { locale, link, now: clock.now() });
  return typeof wording === 'string' ? wording : { ...wording, invitationUrl: link };
}
