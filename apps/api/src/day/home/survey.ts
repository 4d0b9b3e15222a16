import type { Actor } from '@dawat/domain';
import { readMode } from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { countNotYetTold } from '../../guests/standing.ts';
import { findPause } from '../../messages/sender/standing.ts';
import type { EventRow } from '../../wedding/events/queries.ts';
import { idsOf } from './events.ts';
import { countUnread } from './guest-messages.ts';
import { type Group, groupGuests } from './tally.ts';

export interface SurveyedEvent extends EventRow {
  groups: Group[];
  coming: number;
  lump_sums: number;
  not_yet_told: number;
  being_told: number;
  is_back_on: boolean;
}

/** Where some events stand now, for one teammate. */
export interface Survey {
  now: Date;
  events: SurveyedEvent[];
  unread: number;
  isSenderPaused: boolean;
  sendsMail: boolean;
}

/** The caller has checked that the actor sees these events. */
export async function survey(context: Context, actor: Actor, events: EventRow[]): Promise<Survey> {
  const { db, clock } = context;
  const now = clock.now();
  const [allGroups, unread, pause, mode, lumpSums, notYetTold] = await Promise.all([
    groupGuests(db, idsOf(events), now),
    countUnread(db, actor, idsOf(events)),
    findPause(context),
    readMode(context),
    db.selectFrom('lump_sum').select(['event_id', 'heads']).execute(),
    Promise.all(events.map(({ id }) => countNotYetTold(db, id))),
  ]);
  return {
    now,
    events: events.map((event, index) => {
      const groups = allGroups.filter(({ event_id }) => event_id === event.id);
      return {
        ...event,
        groups,
        coming: groups.reduce((sum, { people }) => sum + people, 0),
        lump_sums: lumpSums
          .filter(({ event_id }) => event_id === event.id)
          .reduce((sum, { heads }) => sum + heads, 0),
        not_yet_told: notYetTold[index]?.not_yet_told ?? 0,
        being_told: notYetTold[index]?.being_told ?? 0,
        is_back_on: notYetTold[index]?.is_back_on ?? false,
      };
    }),
    unread,
    isSenderPaused: pause !== null,
    sendsMail: mode !== 'without_mail',
  };
}
