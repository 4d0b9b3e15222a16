import { answerDeadline, needsHosts, type ToDo } from '@dawat/domain';
import type { HouseholdFilters } from '../../guests/households/schemas.ts';
import { idsOf, isOn, isOver } from './events.ts';
import type { Step } from './schemas.ts';
import type { Survey, SurveyedEvent } from './survey.ts';
import { countHouseholds, type Group } from './tally.ts';

/** Before this, silence is no cause for concern. */
const FOLLOW_UP_WITHIN_MS = 14 * 24 * 60 * 60_000;

/** What to do next: first what holds up the rest, then what guests must not be left to believe. */
export function listSteps({ now, events, unread, isSenderPaused, sendsMail }: Survey): Step[] {
  const ahead = events.filter((event) => !isOver(event, now));
  const open = ahead.filter(isOn);
  const closing = open.filter(
    (event) => answerDeadline(event).getTime() - now.getTime() <= FOLLOW_UP_WITHIN_MS,
  );
  const toDo = (to_do: ToDo, at: SurveyedEvent[]): Step =>
    forHouseholds(to_do, at, { to_do }, ({ stage }) => stage === to_do);

  const steps: Step[] = [
    ...open.filter(needsHosts).map(({ id }) => ({ kind: 'add_hosts' as const, event_ids: [id] })),
    ...(isSenderPaused ? [{ kind: 'resume_sending' as const, event_ids: [] }] : []),
    ...ahead.map(tell),
    ...open
      .filter(({ groups, open_rsvp }) => groups.length === 0 && !open_rsvp)
      .map(({ id }) => ({ kind: 'add_guests' as const, event_ids: [id] })),
    ...(sendsMail
      ? [toDo('invite_by_mail', open), toDo('invite_by_hand', open)]
      : [allByHand(open)]),
    toDo('invite_again', open),
    forHouseholds(
      'correct_address',
      open,
      { exclusion: 'hard_bounce' },
      (group) => group.has_bounced,
    ),
    toDo('follow_up', closing),
    ...open.map(makeRoom),
    forHouseholds(
      'review_sign_ups',
      open,
      { source: 'self', side: 'none' },
      (group) => group.is_new_sign_up,
    ),
    { kind: 'read_messages', event_ids: [], count: unread },
  ];
  return steps.filter(({ count }) => count !== 0);
}

/** One step for the households that `isIn` finds at any of the events. `filters` finds the same. */
function forHouseholds(
  kind: Step['kind'],
  events: SurveyedEvent[],
  filters: HouseholdFilters,
  isIn: (group: Group) => boolean,
): Step {
  const event_ids = idsOf(events.filter(({ groups }) => groups.some(isIn)));
  const count = countHouseholds(events.flatMap(({ groups }) => groups.filter(isIn)));
  return { kind, event_ids, count, filters: { ...filters, event_ids: event_ids.join() } };
}

/** Without mail, those with an address are invited by hand too. */
function allByHand(events: SurveyedEvent[]): Step {
  const isLeft = ({ stage }: Group): boolean =>
    stage === 'invite_by_mail' || stage === 'invite_by_hand';
  return forHouseholds('invite_by_hand', events, { delivery: 'not_invited' }, isLeft);
}

function tell(event: SurveyedEvent): Step {
  const news = event.is_back_on ? 'tell_of_back_on' : 'tell_of_change';
  return {
    kind: isOn(event) ? news : 'tell_of_call_off',
    event_ids: [event.id],
    count: event.not_yet_told,
    being_told: event.being_told,
    filters: { event_id: event.id, change: 'not_yet_told' },
  };
}

function makeRoom({ id, coming, lump_sums, capacity }: SurveyedEvent): Step {
  const count = capacity === null ? 0 : Math.max(0, coming + lump_sums - capacity);
  return { kind: 'over_capacity', event_ids: [id], count };
}
