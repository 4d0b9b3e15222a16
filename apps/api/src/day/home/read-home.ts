import { type Actor, authorize } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { idsOf, isOn, isOver, listWeddingEvents } from './events.ts';
import type { Home } from './schemas.ts';
import { listSteps } from './steps.ts';
import { survey } from './survey.ts';
import { countHouseholds, type Group } from './tally.ts';

export async function readHome(context: Context, actor: Actor): Promise<Home> {
  authorize(actor, 'event.view');
  const standing = await survey(context, actor, await listWeddingEvents(context.db, actor));
  const counted = standing.events.filter(isOn);
  const groups = counted.flatMap((event) => event.groups);
  return {
    event_ids: idsOf(counted),
    households: countHouseholds(groups),
    invited: countHouseholds(groups.filter(isInvited)),
    answered: countAnswered(groups),
    events: standing.events.map(({ id, groups, coming, lump_sums, capacity }) => ({
      event_id: id,
      households: countHouseholds(groups),
      answered: countAnswered(groups),
      coming,
      lump_sums,
      capacity,
    })),
    is_over: counted.every((event) => isOver(event, standing.now)),
    steps: listSteps(standing),
  };
}

const isInvited = ({ stage }: Group): boolean => ['asked', 'follow_up', 'answered'].includes(stage);

const countAnswered = (groups: Group[]): number =>
  countHouseholds(groups.filter(({ has_answered }) => has_answered));
