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
  companions: 'Plus-ones',
  known_as: 'Known as',
  tags: 'Tags',
  note: 'Note',
  export_id: 'Dawat ID',
};

export function labelOf(field: string): string {
  if (field === 'events') return 'Tick';
  return FIELD_LABELS[field as ColumnField] ?? field;
}

export const OUTCOMES: Record<RowOutcome, { label: string; color: string }> = {
  created: { label: 'New', color: 'green' },
  updated: { label: 'Updated', color: 'blue' },
  unchanged: { label: 'Already on the list', color: 'gray' },
  rejected: { label: 'Left out', color: 'red' },
};
