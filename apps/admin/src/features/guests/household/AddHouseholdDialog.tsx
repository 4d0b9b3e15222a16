import { absorbDetails, checkDetails, formatPhone } from '@dawat/domain';
import { Alert, Button, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMediaQuery } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { type ReactNode, useId, useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { api, unwrap } from '../../../api/client.ts';
import { type Event, titleOf } from '../../../api/events.ts';
import type { Household } from '../../../api/households.ts';
import { useWedding } from '../../../api/wedding.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { Detail } from '../../../ui/Detail.tsx';
import { keysOf, pick } from '../../../ui/drafts.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { useSave } from '../../../ui/use-save.ts';
import { ContactFields, MemberFields, NameField, OtherFields } from './DetailFields.tsx';
import classes from './Household.module.css';
import {
  BLANK,
  checkCounts,
  checkDraft,
  type DetailsDraft,
  type DetailsForm,
  namedMembers,
  toBody,
  toDetailsDraft,
} from './household-draft.ts';
import { saveHousehold, seatsOf } from './save-household.ts';

interface Draft extends DetailsDraft {
  /** Event ids. */
  guests: string[];
  max_party_size: number | null;
  children: number | null;
}

interface Props {
  events: Event[];
  /** The event whose list is open. */
  eventId: string | undefined;
  onClose: () => void;
}

export function AddHouseholdDialog({ events, eventId, onClose }: Props): ReactNode {
  const { phone_region } = useWedding();
  const offered = events.filter(({ id, called_off_at }) => !called_off_at || id === eventId);
  const firstId = eventId ?? (offered.length === 1 ? offered[0]?.id : undefined);
  const form = useForm<Draft>({
    initialValues: {
      ...toDetailsDraft(BLANK),
      guests: firstId ? [firstId] : [],
      max_party_size: null,
      children: null,
    },
    validate: (draft) => ({
      ...checkDraft(draft, phone_region),
      ...checkCounts(...countsOf(draft)),
      ...(draft.guests.length === 0 &&
        draft.max_party_size && { guests: 'Tick the events that these seats are for.' }),
    }),
    onValuesChange({ name }, before) {
      setDoubles([]);
      if (name !== before.name) isMeant.current = false;
    },
  });
  const fields: DetailsForm = { form, formId: useId() };
  const [id] = useState(() => uuid());
  const [doubles, setDoubles] = useState<Household[]>([]);
  const isMeant = useRef(false);
  const wasSent = useRef(false);

  function finish({ name }: Household): void {
    notifications.show({ message: `${name} is on the list.` });
    onClose();
  }

  const saving = useSave(form, {
    async save(draft) {
      if (!isMeant.current) {
        const params = { query: pick(draft, ['name', 'phone', 'email']) };
        const { items } = await unwrap(api.GET('/api/admin/household-doubles', { params }));
        const others = items.filter((other) => other.id !== id);
        setDoubles(others);
        if (others.length > 0) return undefined;
      }
      const isRepeat = wasSent.current;
      wasSent.current = true;
      const guests = draft.guests.map((event_id) => ({ event_id, ...seatsOf(...countsOf(draft)) }));
      const added = await unwrap(
        api.POST('/api/admin/households', { body: { id, ...toBody(draft), guests } }),
      );
      if (!isRepeat) return added;
      // An earlier try may have been saved with its reply lost, and the form edited since.
      const leaves = events.filter((event) => !draft.guests.includes(event.id));
      return saveHousehold(
        id,
        { ...toBody(draft), seats: seatsAt(draft.guests, draft), seen: {} },
        leaves,
      );
    },
    stales: ['guests'],
    onSaved: (added) => added && finish(added),
  });

  /** Gives a household that is already there the lists and details that it lacks. */
  const joining = useAction(
    async (double: Household) => {
      const draft = form.getValues();
      const typed = checkDetails(toBody(draft), phone_region).values;
      const lacking = draft.guests.filter(
        (each) => !double.guests.some(({ event_id }) => event_id === each),
      );
      const isNew = ({ name }: { name: string }): boolean =>
        !double.members.some((member) => member.name === name.trim());
      const isUnsaid = draft.max_party_size === null;
      finish(
        await saveHousehold(double.id, {
          ...absorbDetails(double, { ...typed, name: double.name }),
          side: double.side ?? typed.side,
          inviter_id: double.inviter_id ?? typed.inviter_id,
          owner_note: [double.owner_note, typed.owner_note].filter(Boolean).join('\n'),
          members: [...double.members, ...(typed.members ?? []).filter(isNew)],
          seats: isUnsaid
            ? Object.fromEntries(lacking.map((each) => [each, {}]))
            : seatsAt(lacking, draft),
          seen: pick(double, keysOf(BLANK)),
        }),
      );
    },
    ['guests'],
  );

  const [seats, children] = countsOf({ ...form.values, max_party_size: null, children: null });
  const isSample = events.find(({ id: each }) => each === form.values.guests[0])?.is_sample;
  return (
    <EditDialog
      isDirty={form.isDirty()}
      onClose={onClose}
      size="lg"
      fullScreen={useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false })}
      title={eventId ? 'Add a guest' : 'Add a household'}
    >
      <form id={fields.formId} onSubmit={saving.submit} noValidate>
        <Stack gap="sm">
          <div className={classes.nameAndSeats}>
            <NameField {...fields} isFocused />
            <CountInput
              label="Seats"
              placeholder={String(seats)}
              {...form.getInputProps('max_party_size')}
            />
            <CountInput
              label="For children"
              placeholder={String(children)}
              {...form.getInputProps('children')}
            />
          </div>
          {offered.length > 0 && (
            <Checkbox.Group label="Invited to" {...form.getInputProps('guests')}>
              <SimpleGrid cols={2} spacing="xs" my={6}>
                {offered.map((event) => (
                  <Checkbox
                    key={event.id}
                    value={event.id}
                    label={titleOf(event)}
                    disabled={isSample === !event.is_sample}
                  />
                ))}
              </SimpleGrid>
            </Checkbox.Group>
          )}
          <ContactFields {...fields} />
          <MemberFields {...fields} />
          <OtherFields {...fields} />
          <Stack gap="xs" className={classes.foot}>
            <ErrorAlert error={joining.error ?? saving.error} />
            {doubles.length > 0 && (
              <Alert color="orange" title="Already on the list?">
                <Stack gap="xs">
                  {doubles.map((double) => (
                    <Group key={double.id} justify="space-between" gap={4}>
                      <div>
                        <Text size="sm" fw={600}>
                          {double.name}
                        </Text>
                        <Detail
                          parts={[
                            double.known_as,
                            double.phone && formatPhone(double.phone),
                            double.email,
                            ...double.guests.map(
                              ({ event_id }) =>
                                events.find((event) => event.id === event_id)?.title_en,
                            ),
                          ]}
                        />
                      </div>
                      <Button
                        size="xs"
                        loading={joining.isPending}
                        onClick={() => joining.mutate(double)}
                      >
                        It is the same household
                      </Button>
                    </Group>
                  ))}
                  <Button
                    size="xs"
                    variant="default"
                    mr="auto"
                    onClick={() => {
                      isMeant.current = true;
                      setDoubles([]);
                      saving.submit();
                    }}
                  >
                    Add as another
                  </Button>
                </Stack>
              </Alert>
            )}
            <Button type="submit" mr="auto" loading={saving.isPending}>
              Save household
            </Button>
          </Stack>
        </Stack>
      </form>
    </EditDialog>
  );
}

/** Unless typed, a seat for each member. */
function countsOf(draft: Draft): [seats: number, children: number] {
  const members = namedMembers(draft);
  const seats = draft.max_party_size ?? Math.max(1, members.length);
  return [
    seats,
    draft.children ?? Math.min(seats, members.filter(({ is_child }) => is_child).length),
  ];
}

function seatsAt(eventIds: string[], draft: Draft): Record<string, ReturnType<typeof seatsOf>> {
  return Object.fromEntries(eventIds.map((id) => [id, seatsOf(...countsOf(draft))]));
}
