import type { InvitationType, Locale } from '@dawat/domain';
import { type FontUrls, renderShell, type Shell } from '@dawat/render';
import { LRUCache } from 'lru-cache';
import { eventView } from './event-view.ts';
import type { ShownEvent } from './shown-event.ts';

export type ShellOf = (event: ShownEvent, locale: Locale, type: InvitationType) => Shell;

/** Renders each version of an event once for all its guests. */
export function keepShells(fontUrls: FontUrls, publicUrl: string): ShellOf {
  const shells = new LRUCache<string, { version: string; shell: Shell }>({ max: 100 });
  return (event, locale, type) => {
    const key = `${event.slug} ${locale} ${type}`;
    const kept = shells.get(key);
    if (kept?.version === event.version) return kept.shell;
    const shell = renderShell(eventView(event, locale, type), fontUrls, publicUrl);
    shells.set(key, { version: event.version, shell });
    return shell;
  };
}
