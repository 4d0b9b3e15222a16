import type { ColumnField, RowOutcome } from '@dawat/domain';

export const FIELD_LABELS: Record<ColumnField, string> = {
  name: 'Name',
  honorific: 'Honorific',
  first_name: 'First name',
  middle_name: 'Middle name',
  last_name: 'Last name',
  name_suffix: 'Name suffix',
  phone: 'Phone',
  other_phone: 'Other phone',
  email: 'E-mail',
  postal_address: 'Postal address',
  preferred_locale: 'Language',
  invitation_type: 'Invitation type',
  max_party_size: 'Seats',
  adults: 'Adults',
  children: 'Children',
  companions: 'Plus-ones',
  child_name: "Child's name",
  members: 'Member names',
  companion_last_name: "Plus-one's or child's last name",
  party: 'Party (joins rows)',
  side: 'Side',
  known_as: 'Known as',
  tags: 'Tags',
  note: 'Note',
  export_id: 'Dawat ID',
};

export function labelOf(field: string): string {
  if (field === 'events') return 'Tick';
  return FIELD_LABELS[field as ColumnField] ?? field;
}

/** "Row 4", or "Holud row 4" where several sheets are read. */
export function placeOf({ row, sheet }: { row: number; sheet?: string }): string {
  return sheet === undefined ? `Row ${row}` : `${sheet} row ${row}`;
}

export const OUTCOMES: Record<RowOutcome, { label: string; color: string }> = {
  created: { label: 'New', color: 'green' },
  updated: { label: 'Updated', color: 'blue' },
  unchanged: { label: 'Already on the list', color: 'gray' },
  rejected: { label: 'Left out', color: 'red' },
};
