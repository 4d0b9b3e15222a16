// The log is kept for good, so a name that is not listed here is still shown, spaced out.
import { formatCount } from '../../ui/format.ts';
import { explainReason } from '../../ui/JobStatus.tsx';
import { CHANNEL_LABELS, KIND_LABELS, ROLE_LABELS, SAID_LABELS } from '../../ui/labels.ts';

/** Those that do not read well as they are, as `guest.updated` does. */
const ACTIONS: Record<string, string> = {
  'batch.released': 'Batch sent in quiet hours',
  'batch.recorded': 'Batch queued',
  'deletion.erased': 'Deleted data erased for good',
  'event.moved': 'Time or venue changed',
  'event.reinstated': 'Event put back on',
  'guest.answer_cleared': 'Answer cleared',
  'guest.answer_recorded': 'Answer recorded',
  'guest.corrected': 'Correction copied from another event',
  'guest.exported': 'Guests exported',
  'guest.import_undone': 'Import undone',
  'guest.imported': 'Guests imported',
  'guest.invited_on': 'Guests invited from another event',
  'guest.link_replaced': "Guest's link replaced",
  'guest.link_shared': "Guest's link shared",
  'guest.mark_undone': 'Mark undone',
  'guest.merged': 'Two guests merged',
  'guest.printed': 'Invitations printed',
  'guest.restored': 'Deleted guests brought back',
  'guest.selection_changed': 'Selected guests changed',
  'guest.selection_deleted': 'Selected guests deleted',
  'guest.told': 'Guests marked as told',
  'guest.told_apart': 'Two guests marked as different',
  'household.merged': 'Two households merged',
  'household.told_apart': 'Two households marked as different',
  'household.exported': 'Households exported',
  'household.selection_changed': 'Selected households changed',
  'install.went_live': 'Switched to live',
  'install.went_back_to_rehearsal': 'Switched back to rehearsal',
  'old_links.settled': 'Notice of old links dismissed',
  'question.reordered': 'Questions reordered',
  'sender.resumed': 'Sending resumed',
  'session.others_ended': 'Other devices signed out',
  'session.started': 'Signed in',
  'team.access_ended': "Team member's access ended",
  'team.link_reissued': 'New link made for a team member',
  'walk_in.recorded': 'Walk-in recorded',
  'walk_in.undone': 'Walk-in undone',
};

/** Fields, as their forms label them, and counts. */
const NAMES: Record<string, string> = {
  add_tags: 'tags added',
  before: 'earlier count',
  bride_name: "bride's name",
  email: 'e-mail',
  ends_at: 'end',
  event_ids: 'events',
  fields: 'changed',
  groom_name: "groom's name",
  guest_ids: 'guests',
  hard_bounce: 'address bounced',
  host_contact_phone: 'contact phone',
  host_email: 'address for replies',
  host_name_1: 'first host',
  host_name_2: 'second host',
  household_ids: 'households',
  invitation_type: 'type',
  inviter_id: 'relative',
  is_unsure: 'not sure yet',
  member_ids: 'who is coming',
  person_answers: "each person's answers",
  is_on: 'switched on',
  links: 'with personal links',
  map_url: 'map link',
  max_party_size: 'seats',
  missing: 'deleted since selecting',
  no_address: 'no e-mail address',
  open_rsvp: 'answers from the public page',
  owner_note: "owner's note",
  override_quiet_hours: 'quiet hours overridden',
  phone_region: 'phone country',
  place: 'venue',
  preferred_locale: 'language',
  remove_tags: 'tags removed',
  rsvp_deadline: 'answer by',
  starts_at: 'start',
  status: 'answer',
  title: 'event name',
  title_en: 'event name',
};

const VALUES: Record<string, Record<string, string>> = {
  channel: CHANNEL_LABELS,
  format: { csv: 'CSV', xlsx: 'Excel' },
  kind: KIND_LABELS,
  role: ROLE_LABELS,
  status: SAID_LABELS,
};

export function describeAction(action: string): string {
  return ACTIONS[action] ?? spaced(action).replace(/^./, (first) => first.toUpperCase());
}

/** A phrase for each detail that says something. Ids are for the API: here they are counted or left out. */
export function describeDetails(details: Record<string, unknown>): string[] {
  return Object.entries(details).flatMap(([name, value]) => {
    if (!value || name.endsWith('_id')) return [];
    if (value === true) return [nameOf(name)];
    const said = describeValue(name, value);
    return said ? [`${nameOf(name)}: ${said}`] : [];
  });
}

function describeValue(name: string, value: unknown): string | number | null {
  if (Array.isArray(value)) return name === 'fields' ? value.map(nameOf).join(', ') : value.length;
  if (typeof value === 'number') return formatCount(value);
  const code = String(value);
  return name === 'reason' ? explainReason(code) : (VALUES[name]?.[code] ?? spaced(code));
}

export function nameOf(name: string): string {
  if (name.endsWith('_bn')) return `${nameOf(name.slice(0, -3))} in Bangla`;
  return NAMES[name] ?? spaced(name);
}

function spaced(name: string): string {
  return name.replace(/[._]/g, ' ');
}
