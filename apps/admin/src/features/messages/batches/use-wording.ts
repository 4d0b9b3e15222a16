import {
  haveDetailsChanged,
  isOutdated,
  isSameMessage,
  isSamePane,
  type Locale,
  type Message,
  type Messages,
  PANES,
  type Pane,
  refreshWording,
  type WordedPane,
} from '@dawat/domain';
import { useState } from 'react';
import type { Composition } from './queries.ts';
import type { Draft } from './use-draft.ts';

export interface Wording {
  messages: Messages;
  /** The latest batch whose own words a pane starts from, or could go back to. */
  approved: Composition['approved'][number] | undefined;
  isDrafted: boolean;
  isStandard: boolean;
  /** The languages with words of the family's own that are older than the details. */
  outdated: Locale[];
  /** The details have changed since the composer opened. */
  hasMoved: boolean;
  edit(pane: Pane, message: Message): void;
  /** Takes the text as right for the details as they are now. */
  confirm(): void;
  resetToStandard(): void;
  /** Back to the approved wording. Panes that are not on show keep their drafts. */
  dropDraft(): void;
}

/** Each pane's text: the draft, or else the wording last sent, or else the standard text. */
export function useWording(composition: Composition, draft: Draft, isSingle: boolean): Wording {
  const { versions } = composition;
  // Kept from the opening, so that another's batch cannot change the words under their reader.
  const [approved] = useState(composition.approved);
  const [seen, setSeen] = useState(versions);
  const eventIds = composition.events.map(({ event_id }) => event_id);
  // A draft about an earlier change is other news.
  const [otherNews] = useState(() =>
    draft.wording.filter(
      (pane) =>
        composition.kind === 'change' && haveDetailsChanged(pane.versions, versions, eventIds),
    ),
  );
  const drafted = draft.wording.filter((pane) => !otherNews.includes(pane));
  const isRead = (pane: Pane): boolean => composition.panes.some((each) => isSamePane(each, pane));

  const shown = PANES.flatMap((pane) => {
    const standard = composition.messages[pane.locale]?.[pane.type];
    if (!standard || (isSingle && !isRead(pane))) return [];
    const from = [...drafted, ...approved].find((each) => isSamePane(each, pane));
    const message = from ? refreshWording(from, standard) : standard;
    return { now: { ...pane, message, standard, versions }, from };
  });
  const isShown = (pane: Pane): boolean => shown.some(({ now }) => isSamePane(now, pane));
  // Own words may speak of an event that is no longer ticked.
  const stale = shown.filter(
    ({ from, now }) => from && isOutdated(from, now, Object.keys(from.versions)),
  );
  const put = (panes: WordedPane[]): void =>
    draft.change([
      ...draft.wording.filter((kept) => !panes.some((pane) => isSamePane(pane, kept))),
      ...panes,
    ]);

  const messages: Messages = {};
  for (const { now } of shown)
    messages[now.locale] = { ...messages[now.locale], [now.type]: now.message };
  return {
    messages,
    approved: approved
      .filter((pane) => isShown(pane) && !isSameMessage(pane.message, pane.standard))
      .sort((a, b) => b.sent_at.localeCompare(a.sent_at))[0],
    isDrafted: drafted.some(isShown),
    isStandard: shown.every(({ now }) => isSameMessage(now.message, now.standard)),
    outdated: [...new Set(stale.map(({ now }) => now.locale))],
    hasMoved: haveDetailsChanged(seen, versions, eventIds),
    edit(pane, message) {
      const found = shown.find(({ now }) => isSamePane(now, pane));
      if (!found) return;
      // Typing a word is not reading the rest: versions that no event has keep the pane outdated.
      const doubted = stale.includes(found) && Object.fromEntries(eventIds.map((id) => [id, -1]));
      put([{ ...found.now, message, versions: doubted || versions }]);
    },
    confirm() {
      setSeen(versions);
      if (stale.length > 0) put(stale.map(({ now }) => now));
    },
    resetToStandard: () => put(shown.map(({ now }) => ({ ...now, message: now.standard }))),
    dropDraft: () => draft.change(draft.wording.filter((pane) => !isShown(pane))),
  };
}
