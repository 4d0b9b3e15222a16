// Nearly all of the work of a page, so worth keeping for as long as its events are unchanged.
import { DICTIONARY, formatDays, type Locale } from '@dawat/domain';
import { coupleLine } from '../couple.ts';
import { css } from '../css.ts';
import { type Content, type Html, html } from '../html.ts';
import { linkPreviewTags } from '../link-preview/tags.ts';
import type { FontUrls } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import { documentEnd, openHead } from './document.ts';
import { fieldStyles } from './rsvp/fields.ts';
import { type RsvpNotes, rsvpNotes, rsvpStyles } from './rsvp/notes.ts';
import { partyStyles } from './rsvp/party.ts';
import { severalStyles } from './rsvp/several-events.ts';
import { addresseeStyles } from './sections/addressee.ts';
import { card, cardFace, cardStyles } from './sections/card.ts';
import { details } from './sections/details.ts';
import { hostBlock, hostBlockStyles } from './sections/host-block.ts';
import { insertStyles, inserts } from './sections/insert.ts';
import { headlines, news, noticeStyles } from './sections/notice.ts';
import { whenAndWhere } from './sections/when-and-where.ts';
import type { EventView, WeddingView } from './views.ts';

/** An invitation with gaps for the guest's name, answer and links. It holds nothing personal. */
export interface Shell {
  locale: Locale;
  publicUrl: string;
  head: Html;
  beforeRsvp: Html;
  afterRsvp: Html;
  afterLinks: Html;
  /** For each event, in order. */
  events: RsvpNotes[];
}

// On a wide screen the card stays in view, with its paper beside it.
const layoutStyles = css`
  @media screen and (min-width: 960px) {
    body { max-width: 1040px; padding: 0 30px 70px; }
    .spread { display: flex; align-items: flex-start; justify-content: space-between; }
    .spread > * { width: 48.5%; }
    .spread .card { position: sticky; top: 24px; min-height: 720px; }
    .spread .paper { min-height: 720px; padding: 60px 54px; }
  }
`;

const styles = [
  addresseeStyles,
  noticeStyles,
  cardStyles,
  rsvpStyles,
  fieldStyles,
  partyStyles,
  hostBlockStyles,
  layoutStyles,
];

/** One event: its card, and a paper with its details around the answer. */
export function renderShell(event: EventView, fontUrls: FontUrls, publicUrl: string): Shell {
  const { locale } = event;
  const theme = THEMES[event.theme];
  const title = `${event.title} · ${coupleLine(event)}`;
  const hosts = hostBlock(event, 'h2');
  return {
    locale,
    publicUrl,
    head: html`${openHead({ locale, title, theme, fontUrls, styles })}${linkPreviewTags(event, [event], title, publicUrl)}`,
    beforeRsvp: html`<main>${news(event)}<div class="spread">
        ${card(event, theme)}<div class="paper">
          ${!event.isCalledOff && greet(event, event.greeting)}${whenAndWhere(event)}${theme.divider}`,
    afterRsvp: html`${details(event, 'h2')}`,
    afterLinks: html`${hosts && [theme.divider, hosts]}</div></div></main>${documentEnd}`,
    events: [rsvpNotes(event, true)],
  };
}

/** Several events: the couple's card, a paper that answers them all, and an insert for each. */
export function renderWeddingShell(
  { cover, events, greeting }: WeddingView,
  fontUrls: FontUrls,
  publicUrl: string,
): Shell {
  const { locale } = cover;
  const theme = THEMES[cover.theme];
  const held = events.filter(({ isCalledOff }) => !isCalledOff);
  const named = held.length > 0 ? held : events;
  const title = `${coupleLine(cover)} · ${named.map((event) => event.title).join(', ')}`;
  const head = {
    locale,
    title,
    theme,
    fontUrls,
    styles: [styles, severalStyles, insertStyles(events)],
  };
  const face = { ...cover, title: DICTIONARY[locale].pages.invitation.celebrations };
  return {
    locale,
    publicUrl,
    head: html`${openHead(head)}${linkPreviewTags(cover, named, title, publicUrl)}`,
    beforeRsvp: html`<main>${headlines(events)}<div class="spread">
        ${cardFace(face, formatDays(named, locale), theme.cardArt)}<div class="paper">
          ${held.length > 0 && greet(cover, greeting)}`,
    afterRsvp: html``,
    afterLinks: html`</div></div>${inserts(events, greeting)}</main>${documentEnd}`,
    events: events.map((event) => rsvpNotes(event, false)),
  };
}

function greet({ theme }: EventView, greeting: string): Content {
  return html`<p class="prose">${greeting}</p>${THEMES[theme].divider}`;
}
