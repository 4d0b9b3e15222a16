import { type Actor, authorize, checkTeammate, usesPassword, valuesOrRefuse } from '@dawat/domain';
import { changedFields, recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { refuseUnseen } from '../core/seen.ts';
import { createJoinLink } from './join.ts';
import {
  findTeammates,
  grantEvents,
  insertTeammate,
  requireTeammate,
  shutOut,
  writeTeammate,
} from './queries.ts';
import type { AddedTeammate, JoinLink, NewTeammate, Teammate, TeammateChanges } from './schemas.ts';

export async function listTeam(context: Context, actor: Actor): Promise<{ items: Teammate[] }> {
  authorize(actor, 'team.manage');
  return { items: await findTeammates(context) };
}

export function addTeammate(
  context: Context,
  actor: Actor,
  input: NewTeammate,
): Promise<AddedTeammate> {
  return managing(context, actor, [], async (tx) => {
    const { name, role, event_ids } = valuesOrRefuse(checkTeammate({ event_ids: [], ...input }));
    const id = await insertTeammate(tx.db, { name, role });
    await grantEvents(tx.db, id, event_ids);
    const link = await createJoinLink(tx, id);
    await recordAudit(tx, actor, {
      action: 'team.member_added',
      subjectId: id,
      details: { role, event_ids },
    });
    return { ...(await requireTeammate(tx, id)), ...link };
  });
}

export function updateTeammate(
  context: Context,
  actor: Actor,
  id: string,
  { seen, ...changes }: TeammateChanges,
): Promise<Teammate> {
  return managing(context, actor, [id], async (tx) => {
    const before = await requireTeammate(tx, id);
    const kept = {
      name: before.name,
      role: before.role,
      event_ids: changes.role === 'inviter' ? [] : before.event_ids,
    };
    const check = checkTeammate({ ...kept, ...changes });
    refuseUnseen(seen, before, check.values);
    const after = valuesOrRefuse(check);
    const fields = changedFields(before, after);
    if (fields.length === 0) return before;

    const { name, role, event_ids } = after;
    // A device that came in with no password must not become a co-host's.
    if (usesPassword(role) !== usesPassword(before.role)) await shutOut(tx, id);
    await writeTeammate(tx.db, id, { name, role });
    await grantEvents(tx.db, id, event_ids);
    await recordAudit(tx, actor, {
      action: 'team.member_updated',
      subjectId: id,
      details: { fields, role, event_ids },
    });
    return requireTeammate(tx, id);
  });
}

/** The earlier link may have reached the wrong hands, so whatever came of it is undone. */
export function reissueLink(context: Context, actor: Actor, id: string): Promise<JoinLink> {
  return managing(context, actor, [id], async (tx) => {
    await requireTeammate(tx, id);
    await shutOut(tx, id);
    await writeTeammate(tx.db, id, { ended_at: null });
    await recordAudit(tx, actor, { action: 'team.link_reissued', subjectId: id });
    return createJoinLink(tx, id);
  });
}

/** Their guests stay together under their name, and count as stranded until they are handed on. */
export function endAccess(context: Context, actor: Actor, id: string): Promise<void> {
  return managing(context, actor, [id], async (tx) => {
    const { access, guests } = await requireTeammate(tx, id);
    if (access === 'ended') return;
    await shutOut(tx, id);
    await writeTeammate(tx.db, id, { ended_at: tx.clock.now() });
    await recordAudit(tx, actor, {
      action: 'team.access_ended',
      subjectId: id,
      details: { guests },
    });
  });
}

function managing<Result>(
  context: Context,
  actor: Actor,
  accounts: string[],
  change: (tx: Context) => Promise<Result>,
): Promise<Result> {
  authorize(actor, 'team.manage');
  return inTransaction(context, { accounts }, change);
}
