import { DICTIONARY } from '@dawat/domain';
import { html } from '../html.ts';
import type { FontUrls } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import { note } from './notes.ts';
import { languageSwitch } from './sections/language-switch.ts';
import { phoneLink } from './sections/phone-link.ts';
import type { CancellationView } from './views.ts';

export function renderCancellationPage(view: CancellationView, fontUrls: FontUrls): string {
  const { event, state } = view;
  const { locale, contactPhone } = event;
  const { cancellation: words, rsvp } = DICTIONARY[locale].pages;
  const { heading, text } = words[state];
  const theme = THEMES[event.theme];
  const form = html`<form method="post" action="${view.formAction}">
    <button class="primary">${words.confirm}</button></form>`;
  return note(
    { locale, title: heading, theme, fontUrls },
    languageSwitch(locale, view.path),
    html`<p>${event.title}</p>
      ${theme.divider}<h1 class="lead">${heading}</h1>
      <p>${text}</p>
      ${state === 'asking' && form}
      <p><a class="phone" href="${view.invitationPath}">${words.back}</a></p>
      ${contactPhone && [theme.divider, html`<p class="small">${rsvp.call} ${phoneLink(contactPhone)}</p>`]}`,
  );
}
