import { formatPhone } from '@dawat/domain';
import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LOCALE_LABELS } from '../../ui/labels.ts';
import classes from './ImportRow.module.css';
import { labelOf, OUTCOMES } from './labels.ts';
import type { Report } from './upload.ts';

type Row = Report['rows'][number];

export function ImportRow({
  row,
  problems,
}: {
  row: Row;
  problems: Report['problems'];
}): ReactNode {
  const { guest, outcome, same_as_row, changed_fields } = row;
  return (
    <li className={classes.row}>
      <Text size="xs" c="dimmed">
        Row {row.row}
      </Text>
      <Text size="sm" fw={600}>
        {guest?.name ?? '—'}
      </Text>
      <Text size="sm" c="dimmed" className={classes.details}>
        {guest && detailsOf(guest)}
      </Text>
      <Badge color={OUTCOMES[outcome].color} className={classes.outcome}>
        {same_as_row ? `Same as row ${same_as_row}` : OUTCOMES[outcome].label}
      </Badge>
      {changed_fields.length > 0 && (
        <Text size="sm" className={classes.remark}>
          Changes: {changed_fields.map(labelOf).join(', ')}
        </Text>
      )}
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
  ]
    .filter(Boolean)
    .join(' · ');
}

function sentenceOf({ field, value, message }: Report['problems'][number]): string {
  return value ? `${labelOf(field)} “${value}”: ${message}` : message;
}
