import { greetingFor, type InvitationType, type Locale, mainEvent } from '@dawat/domain';
import {
  type FontUrls,
  renderShell,
  renderWeddingShell,
  type Shell,
  type WeddingView,
} from '@dawat/render';
import { LRUCache } from 'lru-cache';
import type { ShownEvent } from '../wedding/shown-event.ts';
import { eventView } from './event-view.ts';

/** All that a shell may know of a guest. */
export interface Invited {
  event: ShownEvent;
  invitation_type: InvitationType;
}

/** In order of time. */
type AllInvited = [Invited, ...Invited[]];

export type ShellOf = (all: AllInvited, locale: Locale) => Shell;

/** Uploaded HTML cards make some shells large. */
const MOST_CHARACTERS = 10_000_000;

/** Renders each set of events once for all its guests, and again when one of them is edited. */
export function keepShells(fontUrls: FontUrls, publicUrl: string): ShellOf {
  const shells = new LRUCache<string, { version: string; shell: Shell }>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ shell: { head, beforeRsvp, afterLinks } }) =>
      head.markup.length + beforeRsvp.markup.length + afterLinks.markup.length,
  });
  return (all, locale) => {
    const key = `${locale} ${all.map(({ event, invitation_type }) => `${event.slug} ${invitation_type}`)}`;
    const version = all.map(({ event }) => event.version).join();
    const kept = shells.get(key);
    if (kept?.version === version) return kept.shell;
    const shell =
      all.length > 1
        ? renderWeddingShell(weddingView(all, locale), fontUrls, publicUrl)
        : renderShell(eventView(all[0].event, locale, all[0].invitation_type), fontUrls, publicUrl);
    shells.set(key, { version, shell });
    return shell;
  };
}

export function weddingView(all: AllInvited, locale: Locale): WeddingView {
  const type = all.every(({ invitation_type }) => invitation_type === 'family')
    ? 'family'
    : 'single';
  const held = all.map(({ event }) => event).filter(({ called_off_at }) => !called_off_at);
  const cover = mainEvent(held) ?? all[0].event;
  const wedding = cover.wedding_invitation_messages;
  const greeting = greetingFor({ ceremony: 'other', event: {}, wedding }, locale, type);
  // An event greets again only in its hosts' own words, or to say that it is for the whole family.
  const events = all.map(({ event, invitation_type }) => {
    const view = eventView(event, locale, invitation_type);
    const isOwn = invitation_type !== type || event.invitation_messages[locale]?.[type];
    return isOwn ? view : { ...view, greeting };
  });
  return { cover: eventView(cover, locale, type), events, greeting };
}
