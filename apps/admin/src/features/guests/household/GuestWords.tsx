import { messageOf, namesComing, unnamedOf } from '@dawat/domain';
import type { ReactNode } from 'react';
import type { Guest, Household } from '../../../api/households.ts';
import { formatCount } from '../../../ui/format.ts';
import classes from './Household.module.css';

/** What the household told the hosts of one event, besides whether they come. */
export function GuestWords({
  guest,
  members,
}: {
  guest: Guest;
  members: Household['members'];
}): ReactNode {
  const names = namesComing(guest, members);
  const { children } = unnamedOf(guest);
  const others = (guest.party_size ?? 0) - names.length;
  const who = others > 0 ? `${names.join(', ')} and ${formatCount(others)} more` : names.join(', ');
  const rows = [
    ...(names.length > 0 ? [{ question_id: 'who', question: 'Who is coming', answer: who }] : []),
    ...(children > 0
      ? [{ question_id: 'children', question: 'Children not named', answer: formatCount(children) }]
      : []),
    ...guest.answers,
  ];
  if (rows.length === 0) return null;
  return (
    <dl className={classes.words}>
      {rows.map(({ question_id, question, answer }) => (
        <div key={question_id}>
          <dt>{question}</dt>
          <dd>{answer}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Once, however many events' hosts it went to. */
export function HouseholdMessage({ guests }: { guests: Guest[] }): ReactNode {
  const message = messageOf(guests);
  if (!message) return null;
  return (
    <dl className={classes.words}>
      <div data-message>
        <dt>Their message</dt>
        <dd>{message}</dd>
      </div>
    </dl>
  );
}
