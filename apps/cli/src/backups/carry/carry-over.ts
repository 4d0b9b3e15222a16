import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { carryContacts } from './contacts.ts';
import {
  DELETED,
  type Deleted,
  ERASED,
  findWithdrawn,
  nameWithdrawn,
  withdrawAgain,
} from './deletions.ts';
import { carryWithdrawnEvents } from './events.ts';
import { carryLinks } from './links.ts';
import { findLosses, type Losses } from './losses.ts';
import { carryAddresses, carryMail, carryOptOuts } from './mail.ts';
import { keepMailAccount } from './mail-account.ts';
import { attempt, compareWithPresent, isSameWedding, type Present, type Table } from './present.ts';
import { carryTeam, signEveryoneOut } from './team.ts';

interface Part {
  name: string;
  reads: Table[];
  carry(db: Db, now: Date): Promise<void>;
}

const TEAM: Part = {
  name: 'the team, with its passwords and devices',
  reads: ['admin_user', 'role_grant', 'session', 'access_link', 'known_device'],
  carry: carryTeam,
};

/** What a restore must not undo. Mail names its sender, and is settled before its link is judged. */
const PARTS: Part[] = [
  {
    name: 'opt-outs, bounces and unsubscribe links',
    reads: ['suppression', 'lifted_suppression', 'unsubscribe_token'],
    carry: carryOptOuts,
  },
  TEAM,
  {
    name: "changes of the site's address",
    reads: ['public_address'],
    carry: carryAddresses,
  },
  {
    name: 'which mail has gone or was stopped',
    reads: [
      'message_job',
      'message_guest',
      'send_batch',
      'batch_event',
      'wave_run',
      'daily_mail',
      'mail_doubt',
    ],
    carry: carryMail,
  },
  {
    name: 'new and replaced links, and those that a merge ended',
    reads: ['link', 'link_guest', 'invitation', 'guest', 'audit_entry'],
    carry: carryLinks,
  },
  {
    name: 'call-offs, closed public forms and reminders switched off',
    reads: ['event', 'event_change', 'reminder_wave', 'audit_entry'],
    carry: carryWithdrawnEvents,
  },
  { name: 'the audit log', reads: ['audit_entry'], carry: carryAuditLog },
];

export interface Outcome {
  carried: string[];
  /** Parts that the present was too damaged to give whole. */
  missed: string[];
  isSignedOut: boolean;
  losses?: Losses;
  /** Guests whose phone or e-mail is not the backup's. */
  newerContacts?: string[];
  deleted?: Deleted & { isBack: boolean };
  /** By the owner, one household or deletion at a time. */
  erased?: Deleted & { isBack: boolean };
}

interface Wishes {
  undoesContacts: boolean;
  undoesErasure: boolean;
  bringsBack: (deleted: Deleted) => Promise<boolean>;
}

/** Brings a loaded backup up to date with its own wedding. Gives nothing over any other. */
export async function carryOver(
  db: Db,
  present: Present | undefined,
  now: Date,
  { undoesContacts, undoesErasure, bringsBack }: Wishes,
): Promise<Outcome | undefined> {
  if (!present) return undefined;
  await compareWithPresent(db, present);
  await keepMailAccount(db, present);
  if (!(await isSameWedding(db))) return undefined;

  // At today's schema no step should fail, so there a failure undoes the restore and loses nothing.
  const run = (step: () => Promise<unknown>): Promise<boolean> =>
    present.isMigrated ? step().then(() => true) : attempt(db, step);
  const canRead = (tables: Table[]): boolean =>
    !tables.some((table) => present.unreadable.includes(table));

  const outcome: Outcome = { carried: [], missed: [], isSignedOut: false };
  let deleted: Deleted | undefined;
  let erased: Deleted | undefined;
  if (canRead(['household', 'place', 'guest', 'invitation', 'event', 'deletion', 'merged_guest'])) {
    await run(async () => {
      outcome.losses = await findLosses(db);
      await findWithdrawn(db);
      [deleted, erased] = [await nameWithdrawn(db, DELETED), await nameWithdrawn(db, ERASED)];
    });
  }
  const contacts: Part = {
    name: undoesContacts
      ? 'the phones and e-mail addresses of guests with replaced links'
      : "guests' phones and e-mail addresses",
    reads: ['household', 'place', 'merged_guest'],
    async carry() {
      outcome.newerContacts = await carryContacts(db, undoesContacts);
    },
  };
  for (const { name, reads, carry } of [...PARTS, contacts]) {
    const isWhole = (await run(() => carry(db, now))) && canRead(reads);
    outcome[isWhole ? 'carried' : 'missed'].push(name);
  }
  outcome.isSignedOut = outcome.missed.includes(TEAM.name);
  if (outcome.isSignedOut) await signEveryoneOut(db);
  if (deleted) {
    outcome.deleted = { ...deleted, isBack: await bringsBack(deleted) };
    if (!outcome.deleted.isBack) await withdrawAgain(db, DELETED, now);
  }
  if (erased) {
    outcome.erased = { ...erased, isBack: undoesErasure };
    if (!undoesErasure) await withdrawAgain(db, ERASED, now);
  }
  return outcome;
}

/** The log cannot be edited, and the next restore reads it as this one did. */
async function carryAuditLog(db: Db): Promise<void> {
  await sql`
    insert into audit_entry (id, at, actor_id, action, event_id, subject_id, details)
    select id, at, actor_id, action, event_id, subject_id, details from since order by sequence
  `.execute(db);
}
