import { formatPhone } from '@dawat/domain';
import { IconSend } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import type { ListedGuest } from '../../../api/households.ts';
import { AnswerStatus, DeliveryStatus, ExclusionMark } from '../../../ui/GuestStatus.tsx';
import { LOCALE_LABELS } from '../../../ui/labels.ts';
import classes from './GuestTable.module.css';
import { NameCell } from './NameCell.tsx';

interface Props {
  guest: ListedGuest;
  onOpen: (householdId: string) => void;
  onMail: (guestId: string) => void;
}

export const GUEST_HEADINGS = (
  <>
    <th>Guest</th>
    <th className={classes.fromDesktop}>Contact</th>
    <th className={classes.fromTablet}>Invitation</th>
    <th className={classes.fromTablet}>Delivery</th>
    <th>Answer</th>
    <td className={classes.fromTablet} />
  </>
);

// Memoised, so that a tick redraws only the boxes.
export const GuestCells = memo(
  ({ guest, onOpen, onMail }: Props): ReactNode => (
    <>
      <NameCell of={guest} onOpen={() => onOpen(guest.household_id)} />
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
