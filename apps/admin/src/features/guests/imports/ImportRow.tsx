import { formatPhone, LIMITS } from '@dawat/domain';
import { Badge, Checkbox, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { eventsQuery } from '../../../api/events.ts';
import { LOCALE_LABELS } from '../../../ui/labels.ts';
import { titlesOf } from './event-titles.ts';
import classes from './ImportRow.module.css';
import { labelOf, OUTCOMES, placeOf } from './labels.ts';
import type { RowReview } from './row-review.ts';
import type { Report } from './upload.ts';

const SIDE_LABELS = { bride: "Bride's side", groom: "Groom's side", both: 'Both sides' };

type Row = Report['rows'][number];

interface Props {
  row: Row;
  problems: Report['problems'];
  review?: RowReview;
}

export function ImportRow({ row, problems, review }: Props): ReactNode {
  const { guest, outcome, same_as_row, changes, is_unticked, is_deleted } = row;
  const correction = review?.correctionOf(row.key);
  const aside = (is_unticked && 'Unticked') || (is_deleted && 'Stays deleted');
  const badge = aside ? { label: aside, color: 'gray' } : OUTCOMES[outcome];
  return (
    <li className={classes.row}>
      {review ? (
        <Checkbox
          size="xs"
          label={placeOf(row)}
          disabled={!guest}
          checked={guest !== undefined && review.isTicked(row.key)}
          onChange={({ target }) => review.tick([row.key], target.checked)}
        />
      ) : (
        <Text size="xs" c="dimmed">
          {placeOf(row)}
        </Text>
      )}
      {review && guest && (outcome === 'created' || correction) ? (
        <RowName
          place={placeOf(row).replace(/^Row/, 'row')}
          name={correction ?? guest.name}
          onCorrect={(name) => review.correct(row.key, name)}
        />
      ) : (
        <Text size="sm" fw={600} c={is_unticked ? 'dimmed' : undefined}>
          {guest?.name ?? '—'}
        </Text>
      )}
      <Text size="sm" c="dimmed">
        {guest && detailsOf(guest)}
      </Text>
      <Badge color={badge.color} className={classes.outcome}>
        {same_as_row ? `Same as row ${same_as_row}` : badge.label}
      </Badge>
      {row.event_ids && outcome !== 'rejected' && <RowEvents eventIds={row.event_ids} />}
      {[...new Set(changes?.map(changeOf))].map((change) => (
        <Text key={change} size="sm" className={classes.remark}>
          {change}
        </Text>
      ))}
      {[...new Set(problems.map(sentenceOf))].map((sentence) => (
        <Text key={sentence} size="sm" c="var(--mantine-color-error)" className={classes.remark}>
          {sentence}
        </Text>
      ))}
    </li>
  );
}

function detailsOf(guest: NonNullable<Row['guest']>): string {
  return [
    guest.phone && formatPhone(guest.phone),
    guest.email,
    LOCALE_LABELS[guest.preferred_locale],
    guest.invitation_type === 'family' && `Family of ${guest.max_party_size}`,
    guest.members?.map(({ name, is_child }) => (is_child ? `${name} (child)` : name)).join(', '),
    guest.side && SIDE_LABELS[guest.side],
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "Seats: 2 → 3". */
function changeOf({ field, from, to }: NonNullable<Row['changes']>[number]): string {
  const shown = (value: string | null): string =>
    value && field === 'phone' ? formatPhone(value) : (value ?? 'none');
  return field === 'inviter_id'
    ? "Goes to this file's relative"
    : `${labelOf(field)}: ${shown(from)} → ${shown(to)}`;
}

function sentenceOf({ field, value, message }: Report['problems'][number]): string {
  return value ? `${labelOf(field)} “${value}”: ${message}` : message;
}

function RowEvents({ eventIds }: { eventIds: string[] }): ReactNode {
  const events = useQuery({ ...eventsQuery, refetchOnMount: false }).data;
  return (
    <Text size="xs" className={classes.remark}>
      Invited to {titlesOf(eventIds, events)}
    </Text>
  );
}

interface RowNameProps {
  place: string;
  name: string;
  onCorrect: (name: string) => void;
}

/** Reports a name once it is finished, since each correction uploads the file again. */
function RowName({ place, name, onCorrect }: RowNameProps): ReactNode {
  const [draft, setDraft] = useState<string>();

  function finish(): void {
    if (draft !== undefined && draft !== name) onCorrect(draft);
    setDraft(undefined);
  }

  return (
    <TextInput
      size="sm"
      aria-label={`Name in ${place}`}
      maxLength={LIMITS.name}
      value={draft ?? name}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={finish}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && finish()}
    />
  );
}
