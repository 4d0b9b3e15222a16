import type { InvitationType, Locale, Side } from '@dawat/domain';
import { Button, Group, NativeSelect, Stack, TagsInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type BodyOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import { tagsQuery } from '../../../api/tags.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, optionsOf } from '../../../ui/format.ts';
import { LOCALE_LABELS, SIDE_LABELS, TYPE_LABELS } from '../../../ui/labels.ts';
import { RelativeSelect } from '../../../ui/RelativeSelect.tsx';
import { useSave } from '../../../ui/use-save.ts';
import { nounOf, type Selected } from './selected.ts';

export type Subject = 'tags' | 'side' | 'seats' | 'language' | 'relative';

const TITLES: Record<Subject, string> = {
  tags: 'Tags of',
  side: 'Side of',
  seats: 'Type and seats of',
  language: 'Language of',
  relative: 'Assign',
};

interface Draft {
  add_tags: string[];
  remove_tags: string[];
  invitation_type: InvitationType;
  max_party_size: number | null;
  preferred_locale: Locale;
  inviter_id: string;
  side: Side | 'none';
}

interface Props extends Selected {
  subject: Subject;
  onClose: () => void;
}

export function ChangeGuestsDialog({ eventId, ids, subject, onDone, onClose }: Props): ReactNode {
  const tags = useQuery(tagsQuery(eventId)).data;
  const noun = nounOf(eventId);
  const guests = countOf(ids.length, noun);
  const form = useForm<Draft>({
    initialValues: {
      add_tags: [],
      remove_tags: [],
      invitation_type: 'family',
      max_party_size: null,
      preferred_locale: 'bn',
      inviter_id: '',
      side: 'bride',
    },
    validate: {
      add_tags: (added, { remove_tags }) =>
        subject === 'tags' && added.length + remove_tags.length === 0
          ? 'Type a tag to add, or one to remove.'
          : null,
    },
  });
  const { submit, isPending, error } = useSave(form, {
    save: (draft) =>
      change(eventId, ids, changesIn(draft, subject)).then((result) => {
        // Before the list reloads: that may empty it, and close this dialog.
        notifications.show({
          message: describe(result, ids.length, noun),
          autoClose: result.kept_seats ? false : 4000,
        });
        onClose();
        onDone();
      }),
    stales: ['guests'],
  });
  return (
    <EditDialog isDirty={form.isDirty()} onClose={onClose} title={`${TITLES[subject]} ${guests}`}>
      <form onSubmit={submit} noValidate>
        <Stack>
          {subject === 'tags' && (
            <>
              <TagsInput
                label="Add tags"
                data={tags}
                data-autofocus
                {...form.getInputProps('add_tags')}
              />
              <TagsInput label="Remove tags" data={tags} {...form.getInputProps('remove_tags')} />
            </>
          )}
          {subject === 'side' && (
            <NativeSelect
              label="Side"
              data={optionsOf(SIDE_LABELS)}
              data-autofocus
              {...form.getInputProps('side')}
            />
          )}
          {subject === 'seats' && (
            <NativeSelect
              label="Invitation"
              description="A party that has accepted keeps the seats it uses."
              data={optionsOf(TYPE_LABELS)}
              data-autofocus
              {...form.getInputProps('invitation_type')}
            />
          )}
          {subject === 'seats' && form.values.invitation_type === 'family' && (
            <CountInput
              label="Seats"
              description="If empty, families keep their seats and the others get four."
              {...form.getInputProps('max_party_size')}
            />
          )}
          {subject === 'language' && (
            <NativeSelect
              label="Language"
              description="Mail that is already waiting keeps its language."
              data={optionsOf(LOCALE_LABELS)}
              data-autofocus
              {...form.getInputProps('preferred_locale')}
            />
          )}
          {subject === 'relative' && (
            <RelativeSelect
              eventId={eventId}
              description="The owner adds relatives on the Team page."
              data-autofocus
              value={form.values.inviter_id}
              onChange={(id) => form.setFieldValue('inviter_id', id)}
            />
          )}
          <ErrorAlert error={error} />
          <Group justify="flex-end">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" loading={isPending}>
              Change {guests}
            </Button>
          </Group>
        </Stack>
      </form>
    </EditDialog>
  );
}

type Changes = Omit<BodyOf<'changeGuests'>, 'guest_ids'>;

async function change(
  event_id: string | undefined,
  ids: string[],
  changes: Changes,
): Promise<ResponseOf<'changeGuests'>> {
  if (!event_id) {
    const body = { household_ids: ids, ...changes };
    return { ...(await unwrap(api.POST('/api/admin/household-changes', { body }))), kept_seats: 0 };
  }
  return unwrap(
    api.POST('/api/admin/events/{event_id}/guest-changes', {
      params: { path: { event_id } },
      body: { guest_ids: ids, ...changes },
    }),
  );
}

function changesIn(draft: Draft, subject: Subject): Changes {
  const { add_tags, remove_tags, invitation_type, max_party_size, preferred_locale } = draft;
  if (subject === 'tags') return { add_tags, remove_tags };
  if (subject === 'relative') return { inviter_id: draft.inviter_id || null };
  if (subject === 'side') return { side: draft.side === 'none' ? null : draft.side };
  if (subject === 'language') return { preferred_locale };
  if (invitation_type === 'single' || max_party_size === null) return { invitation_type };
  return { invitation_type, max_party_size };
}

function describe(
  { changed, kept_seats }: ResponseOf<'changeGuests'>,
  selected: number,
  noun: string,
): string {
  const done = `${countOf(changed, noun)} changed.`;
  if (kept_seats === 0 && changed < selected) {
    const rest = `${countOf(selected - changed, noun)} already had this, or had been deleted.`;
    return changed > 0 ? `${done} ${rest}` : rest;
  }
  if (kept_seats === 0) return done;
  return `${done} ${countOf(kept_seats, 'guest')} kept the seats that they have accepted.`;
}
