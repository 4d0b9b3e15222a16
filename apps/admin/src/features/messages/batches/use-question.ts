import { useState } from 'react';
import { countOf } from '../../../ui/format.ts';
import { LOCALE_LABELS } from '../../../ui/labels.ts';
import { type Addressees, nounOf } from './addressees.ts';
import type { Composition } from './queries.ts';
import { TEMPLATE_NOUNS } from './templates.ts';
import type { Draft } from './use-draft.ts';
import type { Wording } from './use-wording.ts';

/** Something that happened out of sight, which holds up Send until it is answered. */
export interface Question {
  text: string;
  answers: Record<string, (() => void) | undefined>;
}

interface Facts {
  addressees: Addressees;
  /** `undefined` while it is being read for other events. */
  composition: Composition | undefined;
  draft: Draft;
  wording: Wording;
  onLeaveOutRepeats: (() => void) | undefined;
}

export function useQuestion(facts: Facts): Question | undefined {
  const { addressees, composition, draft, wording } = facts;
  const [known, setKnown] = useState<{ eventIds: string; batches: string[] }>();
  const [wasRehearsal, setWasRehearsal] = useState<boolean>();
  if (!composition) return undefined;
  const { rehearsal } = composition;
  if (wasRehearsal === undefined) setWasRehearsal(rehearsal);
  else if (wasRehearsal !== rehearsal) {
    return {
      text: rehearsal
        ? 'Dawat went back to rehearsing while this was open. This mail would reach no guest.'
        : 'Dawat went live while this was open. This is no longer a rehearsal.',
      answers: { 'I understand': () => setWasRehearsal(rehearsal) },
    };
  }
  const { earlier_batches: batches, repeat_ids, partly_repeated } = composition;
  const eventIds = String(addressees.eventIds);
  const takeAsKnown = (): void => setKnown({ eventIds, batches });
  if (known?.eventIds !== eventIds) takeAsKnown();
  else if (batches.some((id) => !known.batches.includes(id))) {
    const noun = TEMPLATE_NOUNS[addressees.kind];
    const count = repeat_ids.length + partly_repeated;
    const now = count > 0 ? ` ${countOf(count, nounOf(addressees))} would now get a second.` : '';
    return {
      text: `While this was open, another ${noun} was sent to ${addressees.ids.length === 1 ? 'them' : 'some or all of them'}.${now}`,
      answers: { 'Leave them out': facts.onLeaveOutRepeats, 'Write to them again': takeAsKnown },
    };
  }
  if (draft.clash) {
    return {
      text: 'Your draft was changed in another tab or on another device.',
      answers: { 'Use that draft': draft.clash.takeTheirs, 'Keep this one': draft.clash.keepMine },
    };
  }
  if (wording.outdated.length > 0) {
    const languages = wording.outdated.map((locale) => LOCALE_LABELS[locale]).join(' and ');
    return {
      text: `The time, venue or other details have changed since this was written. Check what your own ${languages} words say of them.`,
      answers: { 'I have checked them': wording.confirm },
    };
  }
  if (!wording.hasMoved) return undefined;
  return {
    text: 'The time or venue changed while this was open. The mail now gives the new details.',
    answers: { 'I have read it': wording.confirm },
  };
}
