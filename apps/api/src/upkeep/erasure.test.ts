import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { watchTables } from '../testing/tables.ts';
import { startWithTwoFamilies } from '../testing/two-families.ts';

/** Every other table must be empty afterwards, so a new one has to be placed here or erased. */
const KEPT_TABLES = `
  access_link admin_user audit_entry backup card card_file daily_mail event event_change
  known_device mail_account reset_link
  kysely_migration kysely_migration_lock lifted_suppression question question_choice reminder_wave role_grant sender
  public_address session wave_run wedding
`.split(/\s+/);

async function readTables(db) {
  const tables = (await db.introspection.getTables({ withInternalKyselyTables: true })).filter(
    ({ isView }) => !isView,
  );
  const contents = {};
  for (const { name } of tables) {
    const { rows } = await sql`select t::text as row from ${sql.table(name)} t`.execute(db);
    contents[name] = rows.map(({ row }) => row).join('\n');
  }
  return contents;
}

/** What the two families' fixture lacks. */
function addTraces(db) {
  return sql`
    insert into merged_guest (id, guest_id) select gen_random_uuid(), id from guest limit 1;
    insert into import_record (household_id, said, new_values)
      select id, '[{"cells": {"name": "mergedguestmark"}, "events": {}}]', '{}' from household limit 1;
    insert into member (household_id, position, name) select id, 9, 'guestmark' from household limit 1;
    insert into distinct_pair select a.id, b.id from household a join household b on a.id < b.id limit 1;
    insert into check_in_tap select id, id from guest;
    insert into desk_hold select id, inviter_id, now() from guest where inviter_id is not null;
    insert into desk_skip select guest_id, admin_user_id, 'chase', now() from desk_hold;
    insert into unsubscribe_token select id, id, 'hash', 'en' from event;
    insert into mail_doubt (job_id, address_hash) select id, 'hash' from message_job;
    insert into batch_event select id, event_id from send_batch;
    insert into attendance select invitation.id, member.id from invitation, member limit 1;
    insert into read_message select household.id, admin_user.id, 'hash' from household, admin_user limit 1;
    insert into draft (admin_user_id, kind, wording, revision, writer)
      select id, 'thanks', '["guestmark"]', id, id from admin_user;
    insert into sns_message values ('feedback', now());
    insert into throttle values ('hash', 1, now());
  `.execute(db);
}

test('erasure leaves no trace of a guest in any table, and keeps the rest', async () => {
  const { db, owner, anyone, ours, neighbours, theirs } = await startWithTwoFamilies();
  await addTraces(db);
  const traces = [ours, neighbours, theirs].flatMap(({ contacts }) => contacts);
  traces.push('guestmark', 'neighbourmark', 'ownersmark');
  const found = (tables) => traces.filter((trace) => Object.values(tables).join().includes(trace));
  const before = await readTables(db);
  const erasable = Object.keys(before).filter((name) => !KEPT_TABLES.includes(name));
  expect(found(before)).toEqual(traces);
  expect(
    erasable.filter((name) => !before[name]),
    'tables to fill or keep',
  ).toEqual([]);

  const { events } = (await owner.get('/api/admin/erasure')).body;
  expect(events.map(({ guests }) => guests).sort()).toEqual([0, 1, 4, 8]);
  const { body } = await owner.post('/api/admin/erasure', { confirmation: ' Erase all guests' });
  expect(body).toEqual({ guests: 13 });

  const after = await readTables(db);
  expect(found(after)).toEqual([]);
  const changed = Object.keys(after).filter((name) => after[name] !== before[name]);
  expect(changed.sort()).toEqual([...erasable, 'audit_entry'].sort());
  expect(erasable.filter((name) => after[name])).toEqual([]);
  expect(after.audit_entry).toContain('guest_data.erased');
  expect((await anyone.get(`/i/${ours.ids.token}`)).status).toBe(404);
});

test('without the words, nothing is erased', async () => {
  const { db, owner } = await startWithTwoFamilies();
  const undoChanges = await watchTables(db);
  const response = await owner.post('/api/admin/erasure', { confirmation: 'yes' });
  expect(refusedFields(response)).toEqual(['confirmation']);
  expect(await undoChanges()).toEqual([]);
});
