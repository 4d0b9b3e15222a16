import { checkGuest, type GuestFields, type InvitationType, settleSeats } from '@dawat/domain';
import {
  Button,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  TagsInput,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { tagsQuery } from '../../api/tags.ts';
import { useWedding } from '../../api/wedding.ts';
import { CountInput } from '../../ui/CountInput.tsx';
import { type Draft, editedFields, keysOf, toDraft } from '../../ui/drafts.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { optionsOf } from '../../ui/format.ts';
import { LOCALE_LABELS, TYPE_LABELS } from '../../ui/labels.ts';
import { RelativeSelect } from '../../ui/RelativeSelect.tsx';
import { toFormErrors, useSave } from '../../ui/use-save.ts';

type Assignment = { inviter_id: string | null };
type GuestDraft = Draft<GuestFields> & Assignment;

const BLANK: GuestFields = {
  name: '',
  email: null,
  phone: null,
  postal_address: null,
  preferred_locale: 'en',
  invitation_type: 'single',
  max_party_size: 1,
  known_as: null,
  tags: [],
  note: null,
};

interface Props {
  eventId: string;
  guest?: GuestFields & Partial<Assignment>;
  save: (all: GuestDraft, edited: Partial<GuestDraft>) => Promise<unknown>;
  onSaved: () => void;
  /** Further buttons, set apart from Save. */
  children?: ReactNode;
}

export function GuestForm({ eventId, guest = BLANK, save, onSaved, children }: Props): ReactNode {
  const { phone_region } = useWedding();
  const tags = useQuery(tagsQuery()).data;
  const form = useForm<GuestDraft>({
    initialValues: { ...toDraft(guest, keysOf(BLANK)), inviter_id: guest.inviter_id ?? null },
    validate: (values) => toFormErrors(checkGuest(values, phone_region).errors),
  });
  const { submit, isPending, error } = useSave(form, {
    save: (values) => save(values, editedFields(form.getInitialValues(), values)),
    stales: ['guests'],
    onSaved,
  });
  return (
    <form onSubmit={submit} noValidate>
      <Stack>
        <TextInput
          label="Name"
          description="As it should read on the invitation."
          withAsterisk
          data-autofocus
          {...form.getInputProps('name')}
        />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label="E-mail" inputMode="email" {...form.getInputProps('email')} />
          <TextInput label="Phone" type="tel" {...form.getInputProps('phone')} />
        </SimpleGrid>
        <SimpleGrid cols={3} spacing="xs">
          <NativeSelect
            label="Language"
            data={optionsOf(LOCALE_LABELS)}
            {...form.getInputProps('preferred_locale')}
          />
          <NativeSelect
            label="Invitation"
            data={optionsOf(TYPE_LABELS)}
            {...form.getInputProps('invitation_type')}
            onChange={({ currentTarget }) =>
              form.setValues(
                settleSeats({ invitation_type: currentTarget.value as InvitationType }, guest),
              )
            }
          />
          <CountInput
            label="Seats"
            disabled={form.values.invitation_type === 'single'}
            {...form.getInputProps('max_party_size')}
          />
        </SimpleGrid>
        <Textarea label="Postal address" autosize {...form.getInputProps('postal_address')} />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label="Known as" placeholder="Boro Mama" {...form.getInputProps('known_as')} />
          <TagsInput label="Tags" data={tags} {...form.getInputProps('tags')} />
        </SimpleGrid>
        <RelativeSelect
          eventId={eventId}
          description="Who is to invite and chase this guest."
          value={form.values.inviter_id ?? ''}
          error={form.errors.inviter_id}
          onChange={(id) => form.setFieldValue('inviter_id', id || null)}
        />
        <Textarea
          label="Note"
          description="Guests never see the note, the tags or what they are known as."
          autosize
          {...form.getInputProps('note')}
        />
        <ErrorAlert error={error} />
        <Group justify="space-between">
          <Button type="submit" loading={isPending}>
            Save guest
          </Button>
          {children}
        </Group>
      </Stack>
    </form>
  );
}
