import { countOf, formatCount } from '../../ui/format.ts';
import type { Plan, PlannedWave } from './queries.ts';

export function nameOf({ kind, days_before }: PlannedWave): string {
  const days = countOf(days_before, 'day');
  if (kind === 'reminder') return days_before ? `Reminder ${days} before` : 'Reminder on the day';
  return days_before ? `Nudge ${days} before answers close` : 'Nudge on the day answers close';
}

export function badgeOf({ state, mails }: PlannedWave, plan: Plan): [label: string, color: string] {
  if (mails?.waiting || state === 'due') return ['Going', 'blue'];
  if (state === 'planned') return ['Planned', 'blue'];
  if (state === 'gone') return plan.rehearsal ? ['Rehearsed', 'gray'] : ['Gone', 'green'];
  return [state === 'off' ? 'Off' : 'Will not go', 'gray'];
}

/** Whom the wave reached or will reach, or why it will not. */
export function reachOf({ kind, state, mails }: PlannedWave, plan: Plan): string {
  if (mails) {
    const waiting = mails.waiting ? `, ${formatCount(mails.waiting)} waiting` : '';
    const notSent = mails.not_sent ? `, ${formatCount(mails.not_sent)} not sent` : '';
    return `${countOf(mails.sent, 'mail')} ${plan.rehearsal ? 'in the outbox' : 'sent'}${waiting}${notSent}.`;
  }
  if (state === 'too_late') {
    const end = kind === 'nudge' ? 'answers close' : 'the start';
    return `It would arrive after ${end}, or beside a newer ${kind}.`;
  }
  const { by_mail, without_mail } = plan.reach[kind];
  const who = kind === 'nudge' ? 'invited guests who have not answered' : 'guests who are coming';
  const others = without_mail ? ` ${formatCount(without_mail)} more cannot get e-mail.` : '';
  const wait = by_mail ? '' : ' If there are still none at its time, it waits a day.';
  return `To ${who}: ${formatCount(by_mail)} as of now.${others}${wait}`;
}
