// Writes the table types to the given file, from a database with every migration applied.
import { writeFileSync } from 'node:fs';
import { startThrowawayCluster } from '@dawat/cluster';
import { connect, migrateUp } from '@dawat/db';
import { generate, PostgresDialect } from 'kysely-codegen';

/** Columns whose check constraint or JSON shape has a type in the domain package, or that a view loses. */
const DOMAIN_TYPES = {
  'admin_user.role': 'Role',
  'desk_skip.purpose': 'HandPurpose',
  'draft.kind': 'Template',
  'draft.wording': 'WordedPane[]',
  'event.ceremony': 'Ceremony',
  'event.earlier_texts': 'Generated<EarlierTexts>',
  'event.invitation_messages': 'Generated<Greetings>',
  'event.theme': 'ThemeName | null',
  'event_change.old_details': 'EventDetails',
  'guest.children': 'number',
  'guest.created_at': 'Timestamp',
  'guest.event_id': 'string',
  'guest.household_id': 'string',
  'guest.id': 'string',
  'guest.invitation_type': 'InvitationType',
  'guest.max_party_size': 'number',
  'guest.name': 'string',
  'guest.preferred_locale': 'Locale',
  'guest.side': 'Side | null',
  'guest.source': 'GuestSource',
  'guest.tags': 'string[]',
  'guest_delivery.delivery': "Exclude<Delivery, 'opened'>",
  'guest_delivery.is_invited': 'boolean',
  'guest_delivery.is_marked_sent': 'boolean',
  'guest_exclusion.exclusion': 'Exclusion | null',
  'guest_mail.kind': 'JobKind',
  'guest_mail.status': 'JobStatus',
  'hand_mark.channel': 'HandChannel',
  'hand_mark.purpose': 'HandPurpose',
  'household.preferred_locale': 'Generated<Locale>',
  'household.side': 'Side | null',
  'deletion.kind': 'DeletionKind',
  'household.source': 'GuestSource',
  'invitation.status': 'Generated<RsvpStatus>',
  'link.ended_by': "'replacement' | 'merge' | null",
  'mail_account.provider': 'MailProvider',
  'mail_account.test_outcome': 'MailTestOutcome | null',
  'message_guest.kind': 'JobKind',
  'message_job.audience': 'Generated<JobAudience>',
  'message_job.kind': 'JobKind',
  'message_job.locale': 'Locale',
  'message_job.reason': 'JobReason | null',
  'message_job.status': 'Generated<JobStatus>',
  'place.invitation_type': 'Generated<InvitationType>',
  'place.source': 'GuestSource',
  'question.earlier_texts': 'Generated<EarlierTexts>',
  'question.kind': 'QuestionKind',
  'reminder_wave.kind': 'WaveKind',
  'send_batch.kind': 'Generated<Template>',
  'send_batch.wording': 'WordedPane[] | null',
  'sender.mode': 'Generated<MailMode>',
  'sender.pause_reason': 'PauseReason | null',
  'unsubscribe_token.locale': 'Locale',
  'wave_run.kind': 'WaveKind',
  'wedding.earlier_texts': 'Generated<EarlierTexts>',
  'wedding.invitation_messages': 'Generated<Greetings>',
};

const [outFile] = process.argv.slice(2);
if (!outFile) throw new Error('Name the file to write.');

const words = new Set(
  Object.values(DOMAIN_TYPES)
    .join()
    .match(/\b[A-Z]\w+/g),
);
const imported = [...words]
  .filter((word) => !['Generated', 'Exclude', 'Timestamp'].includes(word))
  .sort();

const cluster = await startThrowawayCluster({ fsync: 'off' });
const db = connect(cluster.url);
try {
  await migrateUp(db);
  const types = await generate({
    db,
    dialect: new PostgresDialect(),
    outFile: null,
    overrides: { columns: DOMAIN_TYPES },
    typeMapping: { int8: 'number' },
  });
  writeFileSync(outFile, `import type { ${imported.join(', ')} } from '@dawat/domain';\n${types}`);
} finally {
  await db.destroy();
  await cluster.discard();
}
