import type { Delivery, RsvpStatus } from '@dawat/domain';
import type { ReactNode } from 'react';
import type { ListedGuest } from '../api/households.ts';
import classes from './GuestStatus.module.css';
import {
  ANSWER_LABELS,
  DELIVERY_LABELS,
  EXCLUSION_LABELS,
  SAID_LABELS,
  SOURCE_LABELS,
} from './labels.ts';

const ANSWER_COLORS: Record<RsvpStatus, string | null> = {
  pending: null,
  accepted: 'green',
  declined: 'gray',
  cancelled: 'orange',
};

const DELIVERY_COLORS: Record<Delivery, string | null> = {
  not_invited: null,
  not_needed: null,
  waiting: 'yellow',
  invited: 'blue',
  failed: 'red',
  opened: 'blue',
};

export function AnswerStatus({ guest }: { guest: ListedGuest }): ReactNode {
  if (guest.is_unsure) return <Status color="yellow">{SAID_LABELS.unsure}</Status>;
  return (
    <Status color={ANSWER_COLORS[guest.rsvp_status]}>
      {ANSWER_LABELS[guest.rsvp_status]}
      {guest.party_size && `, ${guest.party_size}`}
    </Status>
  );
}

export function DeliveryStatus({ guest }: { guest: ListedGuest }): ReactNode {
  const delivery = guest.opened_at && guest.delivery === 'invited' ? 'opened' : guest.delivery;
  const isOnlyMarked = delivery === 'invited' && guest.is_marked_sent;
  return (
    <Status color={DELIVERY_COLORS[delivery]}>
      {isOnlyMarked ? 'Marked sent' : DELIVERY_LABELS[delivery]}
    </Status>
  );
}

/** The answer, or until there is one, how far the invitation has come. */
export function Standing({ guest }: { guest: ListedGuest }): ReactNode {
  return guest.rsvp_status === 'pending' && !guest.is_unsure ? (
    <DeliveryStatus guest={guest} />
  ) : (
    <AnswerStatus guest={guest} />
  );
}

export function SourceMark({ guest }: { guest: Pick<ListedGuest, 'source'> }): ReactNode {
  return guest.source === 'self' && <Status color="grape">{SOURCE_LABELS.self}</Status>;
}

export function ExclusionMark({ guest: { email, exclusion } }: { guest: ListedGuest }): ReactNode {
  return email && exclusion && <Status color="orange">{EXCLUSION_LABELS[exclusion]}</Status>;
}

/** Nothing having happened yet is the quiet state, so that the others stand out in a long list. */
function Status({ color, children }: { color: string | null; children: ReactNode }): ReactNode {
  if (!color) return <span className={classes.quiet}>{children}</span>;
  const tint = `--mantine-color-${color}-light`;
  return (
    <span
      className={classes.badge}
      style={{ background: `var(${tint})`, color: `var(${tint}-color)` }}
    >
      {children}
    </span>
  );
}
