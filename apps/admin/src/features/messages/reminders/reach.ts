import { countOf, formatCount } from '../../../ui/format.ts';
import type { Plan, PlannedWave } from './queries.ts';

/** Whom the wave reached and will reach, or why it will not. */
export function reachOf(wave: PlannedWave, plan: Plan): string {
  const { spared } = wave.guests;
  return [
    whatWent(wave, plan),
    wave.state !== 'gone' && whatWillGo(wave, plan),
    spared > 0 &&
      `Not for ${countOf(spared, 'guest')} whose household had this reminder for another event.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function whatWent({ mails, guests: { had_early } }: PlannedWave, plan: Plan): string {
  if (!mails) return '';
  const waiting = mails.waiting ? `, ${formatCount(mails.waiting)} waiting` : '';
  const notSent = mails.not_sent ? `, ${formatCount(mails.not_sent)} not sent` : '';
  const early = had_early
    ? ` For ${countOf(had_early, 'guest')} it was part of an earlier mail, about another event too.`
    : '';
  return `${countOf(mails.sent, 'mail')} ${plan.rehearsal ? 'in the outbox' : 'sent'}${waiting}${notSent}.${early}`;
}

function whatWillGo({ kind, state, mails, guests }: PlannedWave, plan: Plan): string {
  if (state === 'too_late') {
    const end = kind === 'nudge' ? 'answers close' : 'the start';
    return `It would arrive after ${end}, or beside a newer ${kind}.`;
  }
  const { by_mail, without_mail } = plan.reach[kind];
  const isComing = state === 'planned' || state === 'due';
  const count = isComing ? guests.on_time + guests.early : Math.max(0, by_mail - guests.had_early);
  const who = kind === 'nudge' ? 'invited guests who have not answered' : 'guests who are coming';
  const early = guests.early
    ? ` ${formatCount(guests.early)} of them will get it earlier, in one mail with another event's.`
    : '';
  const others = without_mail ? ` ${formatCount(without_mail)} more cannot get e-mail.` : '';
  const wait = by_mail ? '' : ' If there are still none at its time, it waits a day.';
  return `To ${mails ? 'other ' : ''}${who}: ${formatCount(count)} as of now.${early}${others}${wait}`;
}
