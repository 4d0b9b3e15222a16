import { DICTIONARY, type Locale } from '@dawat/domain';
import { type Html, html } from '../../html.ts';
import type { RsvpNotes } from './rsvp.ts';

export function publicRsvp(locale: Locale, canAnswer: boolean, notes: RsvpNotes): Html {
  const { useOwnLink } = DICTIONARY[locale].pages.rsvp;
  return html`<section id="rsvp">${canAnswer ? html`<p>${useOwnLink}</p>` : notes.closed}</section>`;
}
