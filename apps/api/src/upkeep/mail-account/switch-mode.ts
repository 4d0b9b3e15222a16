import { type Actor, authorize, invalidFields, type MailMode, Refusal } from '@dawat/domain';
import {
  listComingWaves,
  listUpcomingEvents,
  type MailInUse,
  readMail,
  saveWave,
  storeMode,
} from '@dawat/worker';
import { clearRehearsal, listRehearsed } from '../../answers/rehearsed.ts';
import { recordAudit } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import { noteReal } from '../../guests/invitations.ts';
import { fixedBy, obstacleToSwitch, refuseFixed } from './describe-account.ts';
import type { Switch, SwitchPreview } from './schemas.ts';

/** What the owner should know before she switches to live. */
export async function previewSwitch(context: Context, actor: Actor): Promise<SwitchPreview> {
  authorize(actor, 'install.mail');
  const mail = await readMail(context);
  const rehearsed = mail.mode === 'rehearsal' ? await listRehearsed(context.db) : [];
  const answers = rehearsed.filter(({ is_answered }) => is_answered);
  const overdue = await listOverdueWaves(context, mail);
  return {
    answers: answers.map(({ guest_id, name, event_title, status }) => ({
      guest_id,
      name,
      event_title,
      is_coming: status === 'accepted',
    })),
    opened: rehearsed.length - answers.length,
    reminders: overdue.map(({ title, wave: { kind, days_before }, waiting }) => ({
      event_title: title,
      kind,
      days_before,
      guests: waiting.length,
    })),
    waiting_mail: startsMail(mail) ? await countWaitingMail(context) : 0,
  };
}

/** In a transaction that holds every event. */
export async function switchMode(tx: Context, actor: Actor, wish: Switch): Promise<void> {
  if (wish.clear_answers && !wish.is_live) {
    const message = 'Answers are cleared only with the switch to live.';
    throw invalidFields([{ field: 'clear_answers', message }]);
  }
  if (wish.is_live === undefined) return;
  const mail = await readMail(tx);
  const live: MailMode = mail.stored || mail.transport ? 'live' : 'without_mail';
  const mode = wish.is_live ? live : 'rehearsal';
  if (mode === mail.mode) return;
  refuseFixed('Whether Dawat is live', fixedBy(tx.mail).is_live);
  const obstacle = wish.is_live && obstacleToSwitch(mail, tx.publicUrl);
  if (obstacle) throw obstacle;

  const isClearing = wish.clear_answers && mail.mode === 'rehearsal';
  const cleared = isClearing ? await clearRehearsal(tx.db, wish.clear_answers ?? []) : 0;
  await noteReal(tx.db);
  if (wish.is_live) await settleOverdueWaves(tx, actor, mail, wish.send_due_reminders);
  await storeMode(tx.db, mode);
  await recordAudit(tx, actor, {
    action: wish.is_live ? 'install.went_live' : 'install.went_back_to_rehearsal',
    details: wish.is_live ? { with_mail: mode === 'live', answers_cleared: cleared } : {},
  });
}

const startsMail = ({ stored, mode }: MailInUse): boolean => Boolean(stored) && mode !== 'live';

/** Those whose time came while no real mail went, and which would go the moment that it does. */
async function listOverdueWaves({ db, clock }: Context, mail: MailInUse) {
  if (!startsMail(mail)) return [];
  const now = clock.now();
  const events = (await listUpcomingEvents(db, now)).filter(({ is_sample }) => !is_sample);
  return (await listComingWaves(db, events, false, now))
    .filter(({ state, waiting }) => state === 'due' && waiting.length > 0)
    .map((coming) => ({
      ...coming,
      title: events.find(({ id }) => id === coming.eventId)?.title_en ?? '',
    }));
}

async function settleOverdueWaves(
  tx: Context,
  actor: Actor,
  mail: MailInUse,
  sends: boolean | undefined,
): Promise<void> {
  if (sends) return;
  const overdue = await listOverdueWaves(tx, mail);
  if (overdue.length === 0) return;
  if (sends === undefined) {
    const message = 'Some reminders are overdue, and would go at once. Say whether to send them.';
    throw new Refusal('conflict', 'reminders_due', message);
  }
  for (const { eventId, wave } of overdue) {
    await saveWave(tx.db, wave.id, { ...wave, is_on: false });
    await recordAudit(tx, actor, {
      action: 'reminder.updated',
      eventId,
      subjectId: wave.id,
      details: { fields: ['is_on'] },
    });
  }
  // Switching one off can put an older one back in time.
  await settleOverdueWaves(tx, actor, mail, sends);
}

async function countWaitingMail({ db }: Context): Promise<number> {
  const { count } = await db
    .selectFrom('message_job')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('status', '=', 'queued')
    .where('rehearsal', '=', false)
    .where('kind', '<>', 'test')
    .executeTakeFirstOrThrow();
  return count;
}
