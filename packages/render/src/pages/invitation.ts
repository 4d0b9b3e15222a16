import { type Content, html } from '../html.ts';
import { ownUrlTag } from '../link-preview/tags.ts';
import { bodyStart } from './document.ts';
import type { Page } from './page.ts';
import { oneEvent } from './rsvp/one-event.ts';
import { type PublicView, publicRsvp } from './rsvp/public-form.ts';
import { severalEvents } from './rsvp/several-events.ts';
import { addressee, callToAnswer } from './sections/addressee.ts';
import { calendarLink } from './sections/calendar-link.ts';
import { doorCode } from './sections/door-code.ts';
import { languageSwitch } from './sections/language-switch.ts';
import { openedScript } from './sections/opened-script.ts';
import type { Shell } from './shell.ts';
import type { HouseholdView } from './views.ts';

export function renderPersonalPage(shell: Shell, household: HouseholdView): Page {
  const { locale, events } = shell;
  const { path, openedPath } = household;
  const replies = household.guests.flatMap((guest, at) => {
    const notes = events[at];
    return notes ? { locale, household, guest, notes } : [];
  });
  const expected = replies.filter(
    ({ guest, notes }) => guest.rsvp.status === 'accepted' && !notes.isCalledOff,
  );
  const [first, second] = replies;
  return fill(
    shell,
    path,
    [
      languageSwitch(locale, path),
      addressee(locale, household.name, callToAnswer(locale, household)),
    ],
    [
      first && !second ? oneEvent(first) : severalEvents(locale, household, replies),
      expected.length > 0 && doorCode(locale, path, expected.length),
      openedPath && openedScript(openedPath),
    ],
  );
}

export function renderPublicPage(shell: Shell, view: PublicView): Page {
  const { locale, events } = shell;
  return fill(
    shell,
    view.path,
    languageSwitch(locale, view.path),
    events.map((notes) => publicRsvp(locale, view, notes)),
  );
}

function fill(
  { publicUrl, head, beforeRsvp, afterRsvp, afterLinks, locale, events }: Shell,
  path: string,
  top: Content,
  answer: Content,
): Page {
  const isCalledOff = events.every((event) => event.isCalledOff);
  return [
    head,
    html`${ownUrlTag(publicUrl + path)}${bodyStart}${top}`.markup,
    beforeRsvp,
    html`${answer}`.markup,
    afterRsvp,
    calendarLink(locale, path, isCalledOff).markup,
    afterLinks,
  ];
}
