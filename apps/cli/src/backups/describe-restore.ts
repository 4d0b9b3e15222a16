import type { Outcome } from './carry/carry-over.ts';
import type { Deleted } from './carry/deletions.ts';

const MOST_NAMES = 10;

const PAUSED =
  'Sending is paused. Start Dawat, look over the waiting mail, then resume sending as the owner.';

const NOTHING_CARRIED =
  'This wedding was not here, so everything is as it was at the backup. If Dawat has run since, ' +
  'then opt-outs, corrected addresses, replaced links, changed passwords and ended team members ' +
  'since are not known, and waiting mail may have gone already: stop any batch that has.';

const CHECK_CONTACTS =
  'Those guests have the earlier phone or e-mail in their note: search the guests for "in the backup". ' +
  'If the change was the mistake, correct them before you resume, or restore again with --undo-contacts.';

/** What the owner reads after a restore. */
export function describeRestore(outcome: Outcome | undefined): string {
  return [...(outcome ? describeOutcome(outcome) : [NOTHING_CARRIED]), PAUSED].join('\n\n');
}

function describeOutcome(outcome: Outcome): string[] {
  const { carried, missed, isSignedOut, losses, newerContacts = [], deleted, erased } = outcome;
  const paragraphs = [
    bullets('Kept as they were just before the restore:', carried),
    bullets('The replaced database could not give all of these, so check each:', missed),
    isSignedOut && 'Everyone is signed out. On the Team page, end again anyone who has left.',
    "All else is back as it was at the backup: guests' other details, answers, merges, events, " +
      "cards, settings, relatives' shares of the list, desk marks and arrivals.",
    bullets('To see to:', [
      naming('Added since, and now gone with their links', losses?.addedGuests),
      naming('Brought back since, and now deleted again', losses?.deletedAgain),
      naming('Answered since, and must answer again', losses?.changedAnswers),
      naming('Phone or e-mail changed since, and not put back', newerContacts),
      naming('Back at the earlier time or venue', losses?.movedEvents),
      deleted &&
        `Deleted since, and ${deleted.isBack ? 'back' : 'left out'}: ${describeDeleted(deleted)}`,
      erased &&
        `Erased since, and ${erased.isBack ? 'back' : 'left out'}: ${describeDeleted(erased)}`,
    ]),
    newerContacts.length > 0 && CHECK_CONTACTS,
  ];
  return paragraphs.filter((paragraph) => typeof paragraph === 'string');
}

export function describeDeleted({ events, households }: Deleted): string {
  return some([...events.map((title) => `the event ${title}`), ...households]);
}

function bullets(heading: string, lines: (string | undefined)[]): string | undefined {
  const items = lines.filter(Boolean).map((line) => `  - ${line}`);
  return items.length > 0 ? [heading, ...items].join('\n') : undefined;
}

function naming(label: string, names: string[] = []): string | undefined {
  return names.length > 0 ? `${label}: ${some(names)}` : undefined;
}

function some(names: string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - MOST_NAMES;
  return distinct.slice(0, MOST_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
