import { type JobKind, type JobReason, links } from '@dawat/domain';
import { sql } from 'kysely';
import { linksToSend } from '../links.ts';
import { baseOfLink, moveLinks } from '../public-address.ts';
import type { Job } from '../queue/load-jobs.ts';
import type { SenderContext } from '../sender/context.ts';
import { confirmation } from './confirmation.ts';
import { loadFacts } from './load-facts.ts';
import type { Template, Wording } from './template.ts';
import { wave } from './wave.ts';

/** The kinds that may be queued without text. */
const TEMPLATES: Partial<Record<JobKind, Template>> = {
  confirmation,
  reminder: wave,
  nudge: wave,
};

export interface WordedJob extends Wording {
  invitationUrl: string;
}

/** A job's stored text, which costs no query, or else its template's. */
export async function wordJob(
  { db, clock, publicUrl }: SenderContext,
  { id, kind, locale, subject, body_text: body, guests, event, ...job }: Job,
): Promise<WordedJob | JobReason> {
  if (subject !== null && body !== null) {
    const path = job.token ? links.invitation('', job.token) : links.event('', event.slug);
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
  // A wave outlives its link, and takes the one that opens just its events.
  const token =
    job.token ?? (await linksToSend(db, [guests.map((guest) => guest.id)], sql`false`))[0]?.token;
  if (!facts || !token) return 'guest_deleted';

  const page = links.invitation(publicUrl, token);
  const link = locale === facts.household.preferred_locale ? page : `${page}?lang=${locale}`;
  const wording = template(facts, { locale, link, now: clock.now() });
  return typeof wording === 'string' ? wording : { ...wording, invitationUrl: link };
}
