import { expect, test } from 'vitest';
import { describeAction, describeDetails } from './words.ts';

test.each([
  ['session.started', 'Signed in'],
  ['guest.checked_in', 'Guest checked in'],
])('the action %s reads "%s"', (action, words) => expect(describeAction(action)).toBe(words));

test.each([
  [
    { fields: ['max_party_size', 'inviter_id', 'title_bn', 'dress_code'] },
    ['changed: seats, relative, event name in Bangla, dress code'],
  ],
  [
    { kind: 'change', queued: 1500, hard_bounce: 0, rehearsal: true, override_quiet_hours: false },
    ['kind: Change of details', 'queued: 1,500', 'rehearsal'],
  ],
  [{ role: 'co_host', event_ids: ['a', 'b'], fields: [] }, ['role: Co-host', 'events: 2']],
  [{ merged_guest_id: 'a', events_kept: [] }, []],
])('the details %j read %j', (details, phrases) =>
  expect(describeDetails(details)).toEqual(phrases),
);
