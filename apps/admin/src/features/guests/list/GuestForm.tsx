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
import { useRelativeOptions } from '../../../api/relatives.ts';
import { tagsQuery } from '../../../api/tags.ts';
import { useWedding } from '../../../api/wedding.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { type Draft, editedFields, keysOf, pick, toDraft } from '../../../ui/drafts.ts';
import { optionsOf } from '../../../ui/format.ts';
import { LOCALE_LABELS, TYPE_LABELS } from '../../../ui/labels.ts';
import { RelativeSelect } from '../../../ui/RelativeSelect.tsx';
import { SaveProblem } from '../../../ui/SaveProblem.tsx';
import { useEdit } from '../../../ui/use-edit.ts';
import { toFormErrors } from '../../../ui/use-save.ts';

type Assignment = { inviter_id: string | null };
type StoredGuest = GuestFields & Assignment;
type GuestDraft = Draft<GuestFields> & Assignment;

const BLANK: StoredGuest = {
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
  inviter_id: null,
};

const TIES = [['invitation_type', 'max_party_size']];

interface Props {
  eventId: string;
  guest?: StoredGuest;
  save: (all: GuestDraft, edited: Partial<GuestDraft> & { seen: StoredGuest }) => Promise<unknown>;
  onSaved: () => void;
  /** Further buttons, set apart from Save. */
  children?: ReactNode;
}

export function GuestForm({ eventId, guest = BLANK, save, onSaved, children }: Props): ReactNode {
  const { phone_region } = useWedding();
  const tags = useQuery(tagsQuery()).data;
  const form = useForm<GuestDraft>({
    initialValues: toGuestDraft(guest),
    validate: (values) => toFormErrors(checkGuest(values, phone_region).errors),
  });
  const relatives = useRelativeOptions();
  const saving = useEdit(form, {
    stored: pick(guest, keysOf(BLANK)),
    toDraft: toGuestDraft,
    ties: TIES,
    words: {
      inviter_id: {
        label: 'Relative',
        show: (id: string | null) =>
          id ? (relatives.find(({ value }) => value === id)?.label ?? 'A new relative') : 'Nobody',
      },
    },
    save: ({ seen, base, draft }) => save(draft, { ...editedFields(base, draft), seen }),
    stales: ['guests'],
    onSaved,
  });
  return (
    <form onSubmit={saving.submit} noValidate>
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
          description="Who is to invite and follow up this guest."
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
        <SaveProblem saving={saving} />
        <Group justify="space-between">
          <Button type="submit" loading={saving.isPending}>
            Save guest
          </Button>
          {children}
        </Group>
      </Stack>
    </form>
  );
}

function toGuestDraft(guest: StoredGuest): GuestDraft {
  return { ...toDraft(guest, keysOf(BLANK)), inviter_id: guest.inviter_id };
}
