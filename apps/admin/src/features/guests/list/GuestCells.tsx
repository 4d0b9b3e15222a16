import { formatPhone } from '@dawat/domain';
import { IconSend } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { LOCALE_LABELS } from '../../../ui/labels.ts';
import { AnswerStatus, DeliveryStatus, ExclusionMark, SourceMark } from './GuestStatus.tsx';
import classes from './GuestTable.module.css';
import type { ListedGuest } from './queries.ts';

interface Props {
  guest: ListedGuest;
  eventTitle: string | undefined;
  onOpen: (guestId: string) => void;
  onMail: (guestId: string) => void;
}

// Memoised, so that a tick redraws only the boxes.
export const GuestCells = memo(
  ({ guest, eventTitle, onOpen, onMail }: Props): ReactNode => (
    <>
      <td>
        <button
          type="button"
          id={`name-${guest.id}`}
          className={classes.name}
          onClick={() => onOpen(guest.id)}
        >
          {guest.name}
        </button>{' '}
        <SourceMark guest={guest} />
        <div className={classes.quiet}>
          {[eventTitle, guest.known_as, ...guest.tags].filter(Boolean).join(' · ')}
        </div>
      </td>
      <td className={classes.fromDesktop}>
        {guest.email} <ExclusionMark guest={guest} />
        <div className={classes.quiet}>{guest.phone && formatPhone(guest.phone)}</div>
      </td>
      <td className={classes.fromTablet}>
        {seatsInWords(guest)}
        <div className={classes.quiet}>{LOCALE_LABELS[guest.preferred_locale]}</div>
      </td>
      <td className={classes.fromTablet}>
        <DeliveryStatus guest={guest} />
      </td>
      <td>
        <AnswerStatus guest={guest} />
      </td>
      <td className={classes.fromTablet}>
        {!guest.exclusion && (
          <button
            type="button"
            className={classes.mail}
            title="Mail this guest"
            aria-label="Mail this guest"
            aria-describedby={`name-${guest.id}`}
            onClick={() => onMail(guest.id)}
          >
            <IconSend size={18} aria-hidden />
          </button>
        )}
      </td>
    </>
  ),
);

function seatsInWords({ invitation_type, max_party_size, source }: ListedGuest): string {
  if (invitation_type === 'single') return 'Single';
  return `${source === 'self' ? 'Up to' : 'Family of'} ${max_party_size}`;
}
