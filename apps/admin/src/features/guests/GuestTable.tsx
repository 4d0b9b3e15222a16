import { formatPhone } from '@dawat/domain';
import { Badge, Paper, Table } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { EXCLUSION_LABELS, LOCALE_LABELS } from '../../ui/labels.ts';
import { AnswerStatus, DeliveryStatus, SourceMark } from './GuestStatus.tsx';
import classes from './GuestTable.module.css';
import type { ListedGuest } from './queries.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  guests: ListedGuest[];
  /** Titles by event id, when the list spans events. */
  eventTitles?: Map<string, string>;
  selection: Selection;
  /** These rows belong to the previous filters, and must not be ticked under the new ones. */
  isStale: boolean;
  onOpen: (guestId: string) => void;
  onMail: (guest: ListedGuest) => void;
}

export function GuestTable({
  guests,
  eventTitles,
  selection,
  isStale,
  onOpen,
  onMail,
}: Props): ReactNode {
  const ids = guests.map(({ id }) => id);
  const tickedHere = ids.filter((id) => selection.ids.has(id)).length;
  return (
    <Paper withBorder style={{ overflow: 'hidden' }}>
      <Table className={classes.table} horizontalSpacing="sm" aria-busy={isStale}>
        <Table.Thead>
          <Table.Tr>
            <Table.Td w={48}>
              <input
                type="checkbox"
                className={classes.tick}
                aria-label="Select this page"
                ref={(input) => {
                  if (input) input.indeterminate = tickedHere > 0 && tickedHere < ids.length;
                }}
                checked={tickedHere === ids.length}
                disabled={isStale}
                onChange={(event) => selection.tick(ids, event.currentTarget.checked)}
              />
            </Table.Td>
            <Table.Th>Guest</Table.Th>
            <Table.Th visibleFrom="md">Contact</Table.Th>
            <Table.Th visibleFrom="xs">Invitation</Table.Th>
            <Table.Th visibleFrom="xs">Delivery</Table.Th>
            <Table.Th>Answer</Table.Th>
            <Table.Td visibleFrom="xs" w={56} />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {guests.map((guest) => (
            <Table.Tr key={guest.id} data-selected={selection.ids.has(guest.id)}>
              <Table.Td>
                <input
                  type="checkbox"
                  className={classes.tick}
                  aria-label={`Select ${guest.name}`}
                  checked={selection.ids.has(guest.id)}
                  disabled={isStale}
                  onChange={(event) => selection.tick([guest.id], event.currentTarget.checked)}
                />
              </Table.Td>
              <GuestCells
                guest={guest}
                eventTitle={eventTitles?.get(guest.event_id)}
                onOpen={onOpen}
                onMail={onMail}
              />
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

interface CellsProps {
  guest: ListedGuest;
  eventTitle: string | undefined;
  onOpen: (guestId: string) => void;
  onMail: (guest: ListedGuest) => void;
}

function seatsInWords({ invitation_type, max_party_size, source }: ListedGuest): string {
  if (invitation_type === 'single') return 'Single';
  return `${source === 'self' ? 'Up to' : 'Family of'} ${max_party_size}`;
}

// Memoised, so that a tick redraws only the boxes.
const GuestCells = memo(
  ({ guest, eventTitle, onOpen, onMail }: CellsProps): ReactNode => (
    <>
      <Table.Td>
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
      </Table.Td>
      <Table.Td visibleFrom="md">
        {guest.email}{' '}
        {guest.email && guest.exclusion && (
          <Badge color="orange">{EXCLUSION_LABELS[guest.exclusion]}</Badge>
        )}
        <div className={classes.quiet}>{guest.phone && formatPhone(guest.phone)}</div>
      </Table.Td>
      <Table.Td visibleFrom="xs">
        {seatsInWords(guest)}
        <div className={classes.quiet}>{LOCALE_LABELS[guest.preferred_locale]}</div>
      </Table.Td>
      <Table.Td visibleFrom="xs">
        <DeliveryStatus guest={guest} />
      </Table.Td>
      <Table.Td>
        <AnswerStatus guest={guest} />
      </Table.Td>
      <Table.Td visibleFrom="xs">
        {!guest.exclusion && (
          <button
            type="button"
            className={classes.mail}
            title="Mail this guest"
            aria-label="Mail this guest"
            aria-describedby={`name-${guest.id}`}
            onClick={() => onMail(guest)}
          >
            <IconSend size={18} aria-hidden />
          </button>
        )}
      </Table.Td>
    </>
  ),
);
