import { DAYS_TO_UNDO } from '@dawat/domain';
import { Button, Checkbox, Group, Paper, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Event } from '../../../api/events.ts';
import { type Guest, type Household, whatIsLost } from '../../../api/households.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { AnswerStatus, DeliveryStatus, ExclusionMark } from '../../../ui/GuestStatus.tsx';
import { LinkField } from '../../../ui/LinkField.tsx';
import { GuestWords } from './GuestWords.tsx';
import classes from './Household.module.css';
import { type DetailsDraft, namedMembers } from './household-draft.ts';

export interface Place {
  is_listed: boolean;
  max_party_size: number | null;
  children: number | null;
}

export type HouseholdDraft = DetailsDraft & { seats: Record<string, Place> };

interface Props {
  form: UseFormReturnType<HouseholdDraft>;
  formId: string;
  event: Event;
  /** As saved. */
  guest: Guest | undefined;
  members: Household['members'];
  importedSeats: Household['imported_seats'];
  startsOpen: boolean;
  writing: (guest: Guest) => ReactNode;
}

/** A household at one event: its seats, its answer and its link. */
export function EventRow({
  form,
  formId,
  event,
  guest,
  members,
  importedSeats,
  startsOpen,
  writing,
}: Props): ReactNode {
  const [isOpen, { toggle }] = useDisclosure(startsOpen);
  const path = `seats.${event.id}`;
  const isListed = form.values.seats[event.id]?.is_listed ?? false;
  const Chevron = isOpen ? IconChevronUp : IconChevronDown;

  function tick(is_listed: boolean): void {
    const saved = form.getInitialValues().seats[event.id];
    const place =
      saved?.is_listed || !is_listed ? saved : usualPlace(form.getValues(), importedSeats);
    form.setFieldValue(path, { ...place, is_listed } as never);
  }
  const count = (field: keyof Place, label: string): ReactNode => (
    <CountInput
      size="xs"
      className={classes.count}
      label={label}
      aria-label={`${label} at ${event.title_en}`}
      placeholder="0"
      form={formId}
      {...form.getInputProps(`${path}.${field}`)}
    />
  );
  return (
    <Paper
      withBorder
      radius="md"
      p="xs"
      role="group"
      aria-label={event.title_en}
      bg={isListed ? 'var(--dawat-page)' : undefined}
    >
      <Stack gap={6}>
        <Group justify="space-between" gap={6} mih={30}>
          <Checkbox
            radius="xl"
            fw={600}
            label={event.called_off_at ? `${event.title_en} (called off)` : event.title_en}
            form={formId}
            checked={isListed}
            onChange={({ target }) => tick(target.checked)}
          />
          {isListed && (
            <Group gap="sm" align="flex-start" ml="auto">
              {count('max_party_size', 'Seats')}
              {count('children', 'Children')}
            </Group>
          )}
        </Group>
        {guest && !isListed && (
          <Text size="sm" c="red" role="status">
            {whatIsLost(guest)} Saving takes them off this list. You can undo that for{' '}
            {DAYS_TO_UNDO} days.
          </Text>
        )}
        {guest && isListed && (
          <>
            <Group gap={6}>
              <DeliveryStatus guest={guest} />
              <AnswerStatus guest={guest} />
              <ExclusionMark guest={guest} />
              <Button
                variant="subtle"
                size="compact-xs"
                mih={24}
                ml="auto"
                rightSection={<Chevron size={14} aria-hidden />}
                aria-expanded={isOpen}
                onClick={toggle}
              >
                Link and mail
              </Button>
            </Group>
            <GuestWords guest={guest} members={members} />
            {isOpen && <LinkField label="Personal link" url={guest.invitation_url} />}
            {isOpen && writing(guest)}
          </>
        )}
      </Stack>
    </Paper>
  );
}

/** As at their first event or else in their file, and enough for every member. */
function usualPlace(
  draft: HouseholdDraft,
  imported: Props['importedSeats'],
): Omit<Place, 'is_listed'> {
  const first = Object.values(draft.seats).find(({ max_party_size }) => max_party_size) ?? imported;
  const members = namedMembers(draft);
  return {
    max_party_size: Math.max(1, first?.max_party_size ?? 1, members.length),
    children: first?.children ?? (members.filter(({ is_child }) => is_child).length || null),
  };
}
