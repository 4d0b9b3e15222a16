import type { Migration } from 'kysely';
import * as base from './001_base/index.ts';
import * as eventHosts from './002_event_hosts.ts';
import * as batches from './003_batches.ts';
import * as themes from './004_themes.ts';
import * as cards from './005_cards.ts';
import * as answers from './006_answers.ts';
import * as openRsvp from './007_open_rsvp.ts';
import * as eventChanges from './008_event_changes.ts';
import * as takeover from './009_takeover.ts';
import * as dailyCap from './010_daily_cap.ts';
import * as feedback from './011_feedback.ts';
import * as batchKinds from './012_batch_kinds.ts';
import * as reminders from './014_reminders.ts';
import * as pageVersions from './015_page_versions.ts';
import * as importUndo from './016_import_undo.ts';
import * as people from './017_people.ts';
import * as merging from './018_merging.ts';
import * as search from './019_search.ts';
import * as roles from './020_roles.ts';
import * as desk from './021_desk.ts';
import * as door from './022_door.ts';
import * as lumpSums from './023_lump_sums.ts';
import * as backups from './024_backups.ts';
import * as latestStarts from './025_latest_starts.ts';
import * as outboxCalendar from './026_outbox_calendar.ts';
import * as snsPruning from './027_sns_pruning.ts';
import * as jobsOfEvent from './028_jobs_of_event.ts';
import * as searchInMemory from './029_search_in_memory.ts';
import * as restores from './030_restores.ts';
import * as mergedLinks from './031_merged_links.ts';
import * as translations from './032_translations.ts';
import * as mailTiming from './033_mail_timing.ts';
import * as plainQueue from './034_plain_queue.ts';
import * as searchKeys from './035_search_keys.ts';
import * as invited from './036_invited.ts';
import * as households from './037_households/index.ts';
import * as links from './038_links.ts';
import * as deletions from './039_deletions.ts';
import * as importMemory from './040_import_memory.ts';
import * as messageGuests from './041_message_guests.ts';
import * as attendance from './042_attendance.ts';
import * as readMessages from './044_read_messages.ts';
import * as clearedDeletions from './045_cleared_deletions.ts';
import * as versions from './046_versions.ts';
import * as joinedMail from './047_joined_mail.ts';
import * as drafts from './048_drafts.ts';
import * as mailAccount from './049_mail_account.ts';
import * as backupKinds from './050_backup_kinds.ts';
import * as signIn from './051_sign_in.ts';

/** Listed by hand, so that the bundler sees them. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001_base': base,
  '002_event_hosts': eventHosts,
  '003_batches': batches,
  '004_themes': themes,
  '005_cards': cards,
  '006_answers': answers,
  '007_open_rsvp': openRsvp,
  '008_event_changes': eventChanges,
  '009_takeover': takeover,
  '010_daily_cap': dailyCap,
  '011_feedback': feedback,
  '012_batch_kinds': batchKinds,
  '014_reminders': reminders,
  '015_page_versions': pageVersions,
  '016_import_undo': importUndo,
  '017_people': people,
  '018_merging': merging,
  '019_search': search,
  '020_roles': roles,
  '021_desk': desk,
  '022_door': door,
  '023_lump_sums': lumpSums,
  '024_backups': backups,
  '025_latest_starts': latestStarts,
  '026_outbox_calendar': outboxCalendar,
  '027_sns_pruning': snsPruning,
  '028_jobs_of_event': jobsOfEvent,
  '029_search_in_memory': searchInMemory,
  '030_restores': restores,
  '031_merged_links': mergedLinks,
  '032_translations': translations,
  '033_mail_timing': mailTiming,
  '034_plain_queue': plainQueue,
  '035_search_keys': searchKeys,
  '036_invited': invited,
  '037_households': households,
  '038_links': links,
  '039_deletions': deletions,
  '040_import_memory': importMemory,
  '041_message_guests': messageGuests,
  '042_attendance': attendance,
  '044_read_messages': readMessages,
  '045_cleared_deletions': clearedDeletions,
  '046_versions': versions,
  '047_joined_mail': joinedMail,
  '048_drafts': drafts,
  '049_mail_account': mailAccount,
  '050_backup_kinds': backupKinds,
  '051_sign_in': signIn,
};
