import { DAYS_TO_UNDO } from '@dawat/domain';
import { Button, Group, Stack, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, type SyntheticEvent, useId } from 'react';
import { api } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import {
  canJoin,
  type Guest,
  type Household,
  type ListedGuest,
  type WholeHousehold,
} from '../../../api/households.ts';
import { useRelativeOptions } from '../../../api/relatives.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { editedFields, isAlike, keysOf, pick } from '../../../ui/drafts.ts';
import { useUnsaved } from '../../../ui/EditDialog.tsx';
import { SaveProblem } from '../../../ui/SaveProblem.tsx';
import { showUndoNotice } from '../../../ui/undo-notice.tsx';
import { unlessGone } from '../../../ui/unless-gone.ts';
import { useAction } from '../../../ui/use-action.ts';
import { useEdit } from '../../../ui/use-edit.ts';
import { ContactFields, MemberFields, NameField, OtherFields } from './DetailFields.tsx';
import { EventRow, type HouseholdDraft, type Place } from './EventRow.tsx';
import { HouseholdMessage } from './GuestWords.tsx';
import classes from './Household.module.css';
import {
  BLANK,
  checkCounts,
  checkDraft,
  type Details,
  type DetailsForm,
  type MemberRow,
  toBody,
  toDetailsDraft,
} from './household-draft.ts';
import { MergeWith } from './MergeWith.tsx';
import { OneLink } from './OneLink.tsx';
import { ReplaceLinks } from './ReplaceLinks.tsx';
import { saveHousehold, seatsOf } from './save-household.ts';

const SEAT_FIELDS = ['invitation_type', 'max_party_size', 'children'] as const;
type Stored = Details & { seats: Record<string, Pick<ListedGuest, (typeof SEAT_FIELDS)[number]>> };

const TIES = [['is_listed', 'max_party_size']];

export interface HouseholdFormProps {
  household: WholeHousehold;
  events: Event[];
  /** The event whose link and mail are unfolded at first. */
  eventId: string | undefined;
  /** What other features can do for one of its guests. */
  writing: (guest: Guest) => ReactNode;
  /** The way to write to it about all its events. */
  mailing: (household: WholeHousehold) => ReactNode;
  /** The way to change its answers. */
  answering: (household: WholeHousehold) => ReactNode;
  history: ReactNode;
  /** With the ids of the guests, and of the household, that are no longer on a list. */
  onGone: (ids: string[]) => void;
  onMerge: (otherId: string) => void;
  onClose: () => void;
}

export function HouseholdForm(props: HouseholdFormProps): ReactNode {
  const { household, events, eventId, onGone, onClose } = props;
  const { id, name, guests } = household;
  const { phone_region } = useWedding();
  const relatives = useRelativeOptions();
  const toDraft = (stored: Stored): HouseholdDraft => ({
    ...toDetailsDraft(stored),
    seats: Object.fromEntries(events.map((event) => [event.id, toPlace(stored.seats[event.id])])),
  });
  const form = useForm<HouseholdDraft>({
    initialValues: toDraft(storedOf(household)),
    validate: (draft) =>
      Object.assign(
        checkDraft(draft, phone_region),
        ...Object.entries(draft.seats).map(
          ([at, place]) =>
            place.is_listed && checkCounts(place.max_party_size, place.children, `seats.${at}.`),
        ),
      ),
  });
  const fields: DetailsForm = { form, formId: useId() };
  const isDirty = !isAlike(form.values, form.getInitialValues());
  const answer = useUnsaved(isDirty);

  const saving = useEdit(form, {
    stored: storedOf(household),
    toDraft,
    ties: TIES,
    words: {
      members: { label: 'Members', show: describeMembers },
      inviter_id: {
        label: 'Relative',
        show: (relativeId: string) =>
          relativeId
            ? (relatives.find(({ value }) => value === relativeId)?.label ?? 'A new relative')
            : 'Nobody',
      },
      ...Object.fromEntries(
        events.flatMap(({ id: at, title_en }) => [
          [
            `seats.${at}.is_listed`,
            { label: `On the list for ${title_en}`, show: (is: boolean) => (is ? 'Yes' : 'No') },
          ],
          [`seats.${at}.max_party_size`, { label: `Seats at ${title_en}`, show: showCount }],
          [`seats.${at}.children`, { label: `Children at ${title_en}`, show: showCount }],
        ]),
      ),
    },
    save({ seen, base, draft }) {
      const edited = Object.entries(editedFields(base.seats, draft.seats)) as [string, Place][];
      const seats = edited
        .filter(([, { is_listed }]) => is_listed)
        .map(([at, place]) => [at, seatsOf(place.max_party_size ?? 1, place.children ?? 0)]);
      const leaves = events.filter(
        (event) => seen.seats[event.id] && draft.seats[event.id]?.is_listed === false,
      );
      const details = editedFields(toBody(base, seen), toBody(draft, seen));
      return saveHousehold(id, { ...details, seats: Object.fromEntries(seats), seen }, leaves).then(
        (saved) => {
          onGone(
            guests
              .filter((guest) => !saved.guests.some((kept) => kept.id === guest.id))
              .map((guest) => guest.id),
          );
          return saved;
        },
      );
    },
    stales: ['guests'],
    onSaved(saved) {
      if (answer) saving.restart(storedOf(saved));
      else onClose();
    },
  });

  /** An open answer goes first, while they are still on every list that it speaks of. */
  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (answer?.save && form.isValid()) answer.save(saving.submit);
    else saving.submit();
  }

  const deletion = useAction(async () => {
    const params = { path: { household_id: id } };
    const deleted = await unlessGone(
      api.DELETE('/api/admin/households/{household_id}', { params }),
      `${name} is no longer on the list.`,
    );
    if (deleted) showUndoNotice(`${name} deleted.`, deleted.deletion_id);
    onGone([id, ...guests.map((guest) => guest.id)]);
    onClose();
  }, ['guests']);

  const guestAt = (event: Event): Guest | undefined =>
    guests.find(({ event_id }) => event_id === event.id);
  const shown = events.filter(
    (event) => form.values.seats[event.id] && (guestAt(event) || canJoin(household, event, events)),
  );
  return (
    <>
      <div className={classes.layout}>
        <form id={fields.formId} onSubmit={submit} noValidate className={classes.who}>
          <Stack gap="xs">
            <NameField {...fields} />
            <ContactFields {...fields} />
          </Stack>
        </form>
        <Stack gap="xs" className={classes.events}>
          <Title order={3}>Events</Title>
          {shown.map((event) => (
            <EventRow
              key={event.id}
              form={form}
              formId={fields.formId}
              event={event}
              guest={guestAt(event)}
              members={household.members}
              importedSeats={household.imported_seats}
              startsOpen={event.id === eventId || guests.length === 1}
              writing={props.writing}
            />
          ))}
          <HouseholdMessage guests={guests} />
          {props.mailing(household)}
          {/* A link on show is forgotten once the household's own links or events change. */}
          <OneLink
            key={guests.map((guest) => guest.invitation_url).join()}
            householdId={id}
            events={events.filter(guestAt)}
          />
          {guests.length > 0 && props.answering(household)}
          <Title order={3} mt="sm">
            History
          </Title>
          {props.history}
        </Stack>
        <Stack gap="xs" className={classes.more}>
          <MemberFields {...fields} />
          <OtherFields {...fields} />
          <Group gap="xs" mt="xs">
            <MergeWith
              householdId={id}
              hasUnsaved={isDirty || Boolean(answer)}
              onChoose={props.onMerge}
            />
            {guests[0] && <ReplaceLinks guestId={guests[0].id} />}
            <ConfirmButton
              size="xs"
              question={`Delete ${name} from all your events? You can undo this for ${DAYS_TO_UNDO} days, answers and links included.`}
              confirm="Delete household"
              action={deletion}
            >
              Delete
            </ConfirmButton>
          </Group>
        </Stack>
      </div>
      <Stack gap="xs" className={classes.foot}>
        <SaveProblem saving={saving} />
        <Button type="submit" form={fields.formId} mr="auto" loading={saving.isPending}>
          Save household
        </Button>
      </Stack>
    </>
  );
}

function storedOf(household: Household): Stored {
  const seats = household.guests.map((guest) => [guest.event_id, pick(guest, SEAT_FIELDS)]);
  return { ...pick(household, keysOf(BLANK)), seats: Object.fromEntries(seats) };
}

function toPlace(seats: Stored['seats'][string] | undefined): Place {
  return {
    is_listed: Boolean(seats),
    max_party_size: seats?.max_party_size ?? null,
    children: seats?.children || null,
  };
}

function showCount(count: number | null): string {
  return `${count ?? ''}`;
}

function describeMembers(members: MemberRow[]): string {
  return members.map(({ name, is_child }) => (is_child ? `${name} (child)` : name)).join(', ');
}
