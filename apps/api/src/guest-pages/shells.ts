import type { InvitationType, Locale } from '@dawat/domain';
import { type FontUrls, renderShell, type Shell } from '@dawat/render';
import { LRUCache } from 'lru-cache';
import { eventView } from './event-view.ts';
import type { ShownEvent } from './queries.ts';

export type ShellOf = (event: ShownEvent, locale: Locale, type: InvitationType) => Shell;

/** Renders each version of an event once for all its guests. */
export function keepShells(fontUrls: FontUrls, publicUrl: string): ShellOf {
  const shells = new LRUCache<string, Shell>({ max: 100 });
  return (event, locale, type) => {
    const key = `${event.version} ${locale} ${type}`;
    let shell = shells.get(key);
    if (!shell) {
      shell = renderShell(eventView(event, locale, type), fontUrls, publicUrl);
      shells.set(key, shell);
    }
    return shell;
  };
}
