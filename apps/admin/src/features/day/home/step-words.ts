import { answerDeadline, type HandPurpose } from '@dawat/domain';
import type { Event } from '../../../api/events.ts';
import { countOf, formatCount, formatDay } from '../../../ui/format.ts';
import { listPath } from '../../../ui/list-path.ts';
import type { Step } from './queries.ts';

export interface StepWords {
  title: string;
  hint: string;
  to: string;
  /** The desk's list, if it can also be done there. */
  desk?: string;
}

interface Place {
  /** Those of the step. */
  events: Event[];
  timeZone: string;
  /** On one event's dashboard. */
  eventId?: string;
}

const AND = new Intl.ListFormat('en-GB');

export function wordsFor(step: Step, { events, timeZone, eventId }: Place): StepWords {
  const { kind, count = 0, being_told = 0, filters, event_ids } = step;
  const [event_id] = event_ids;
  const households = countOf(count, 'household');
  const titles = AND.format(events.map(({ title_en }) => title_en));
  const list = listPath({ ...filters });
  const chosen = listPath({ ...filters, select: 'all' });
  const desk = (purpose: HandPurpose): string =>
    `/admin/desk?purpose=${purpose}&event_id=${event_id}`;
  // Those to whom a notice is on its way are not ticked for another.
  const telling = (hint: string): Omit<StepWords, 'title'> => ({
    hint:
      being_told > 0 ? `A notice is waiting to go to ${formatCount(being_told)} of them.` : hint,
    to: being_told > 0 ? list : chosen,
    desk: desk('change'),
  });
  switch (kind) {
    case 'add_hosts':
      return {
        title: `Fill in the hosts of ${titles}`,
        hint: 'Nothing can be sent without them.',
        to: `/events/${event_id}`,
      };
    case 'resume_sending':
      return { title: 'Sending is paused', hint: 'Mail waits until it resumes.', to: '/batches' };
    case 'tell_of_call_off':
      return {
        title: `Tell ${households} that ${titles} is called off`,
        ...telling('They still expect to come.'),
      };
    case 'tell_of_back_on':
      return {
        title: `Tell ${households} that ${titles} is back on`,
        ...telling('They last heard that it was called off.'),
      };
    case 'tell_of_change':
      return {
        title: `Tell ${households} of the change to ${titles}`,
        ...telling('What they last heard is out of date.'),
      };
    case 'add_guests':
      return {
        title: `Put guests on the list for ${titles}`,
        hint: 'Nobody is on it yet.',
        to: '/guests',
      };
    case 'invite_by_mail':
      return {
        title: `Invite ${households} by mail`,
        hint: `Not yet invited to ${titles}.`,
        to: chosen,
      };
    case 'invite_by_hand':
      return {
        title: `Invite ${households} by hand`,
        hint: 'Mail cannot reach them. Give them a card or a message, and mark it at the desk.',
        to: chosen,
        desk: desk('invitation'),
      };
    case 'invite_again':
      return {
        title: `Reach ${households} whose invitation failed`,
        hint: 'Check the address and send again, or invite them by hand.',
        to: chosen,
      };
    case 'correct_address':
      return {
        title: `Correct the address of ${households}`,
        hint: 'It bounced, so no more mail goes there.',
        to: list,
      };
    case 'follow_up':
      return {
        title: `Follow up ${households} with no answer`,
        hint: `Last day to answer: ${events.map((event) => lastDay(event, timeZone)).join('; ')}.`,
        to: chosen,
        desk: desk('chase'),
      };
    case 'over_capacity':
      return {
        title: `${titles} is ${countOf(count, 'person', 'people')} over capacity`,
        hint: 'Counting those who are coming, and lump sums.',
        to: eventId
          ? listPath({ event_id, rsvp_status: 'accepted' })
          : `/events/${event_id}/dashboard`,
      };
    case 'review_sign_ups':
      return {
        title: `Look over ${countOf(count, 'sign-up')}`,
        hint: 'From the public page. Give each a side, or merge or delete it.',
        to: list,
      };
    case 'read_messages':
      return {
        title: `Read ${countOf(count, 'new message')}`,
        hint: 'Written by guests with their answers.',
        to: `/guest-messages?is_read=false${eventId ? `&event_id=${eventId}` : ''}`,
      };
  }
}

export function wordsForDuplicates(pairs: number, eventId?: string): StepWords {
  return {
    title: `Check ${countOf(pairs, 'possible duplicate')}`,
    hint: 'A household that is listed twice is invited and counted twice.',
    to: eventId ? `/events/${eventId}/duplicates` : '/duplicates',
  };
}

function lastDay(event: Event, weddingZone: string): string {
  const { title_en, starts_at, rsvp_deadline, time_zone } = event;
  const deadline = answerDeadline({
    starts_at: new Date(starts_at),
    rsvp_deadline: rsvp_deadline ? new Date(rsvp_deadline) : null,
  });
  return `${formatDay(deadline.getTime(), time_zone ?? weddingZone)} for ${title_en}`;
}
