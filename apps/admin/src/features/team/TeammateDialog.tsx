import { checkTeammate, type TeammateFields, usesPassword } from '@dawat/domain';
import { Alert, Button, Checkbox, Modal, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { useEventOptions } from '../../api/events.ts';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { optionsOf } from '../../ui/format.ts';
import { ROLE_LABELS } from '../../ui/labels.ts';
import { SaveProblem } from '../../ui/SaveProblem.tsx';
import { type Edit, useEdit } from '../../ui/use-edit.ts';
import { toFormErrors } from '../../ui/use-save.ts';
import { type IssuedLink, TEAM_STALES, type Teammate } from './queries.ts';

const DUTIES: Record<Teammate['role'], string> = {
  inviter: 'Invites the guests whom you assign to them, and records their answers.',
  co_host: 'Can do everything within their events, sending and deleting included.',
  door: 'Checks in the guests of one event. Sees no links, addresses or whole phone numbers.',
};

const TIES = [['role', 'event_ids']];

interface Props {
  member?: Teammate;
  onLink: (link: IssuedLink) => void;
  onClose: () => void;
}

export function TeammateDialog({ member, onLink, onClose }: Props): ReactNode {
  const events = useEventOptions();
  const stored: TeammateFields = {
    name: member?.name ?? '',
    role: member?.role ?? 'inviter',
    event_ids: member?.event_ids ?? [],
  };
  const form = useForm({
    initialValues: stored,
    validate: (values) => toFormErrors(checkTeammate(values).errors),
  });
  async function save({
    draft,
    seen,
  }: Edit<TeammateFields, TeammateFields>): Promise<IssuedLink | null> {
    if (!member) return unwrap(api.POST('/api/admin/team', { body: draft }));
    const params = { path: { member_id: member.id } };
    await unwrap(api.PATCH('/api/admin/team/{member_id}', { params, body: { ...draft, seen } }));
    return null;
  }
  const titlesOf = (ids: string[]): string =>
    events.flatMap(({ value, label }) => (ids.includes(value) ? label : [])).join(', ');
  const saving = useEdit(form, {
    stored,
    toDraft: (fields) => fields,
    // Door staff have one event, so two people's choices cannot both stay.
    ties: stored.role === 'door' ? [...TIES, { field: 'event_ids', of: ['event_ids'] }] : TIES,
    words: {
      role: { label: 'Role', show: (role: Teammate['role']) => ROLE_LABELS[role] },
      event_ids: { label: 'Events', show: titlesOf },
    },
    save,
    stales: TEAM_STALES,
    onSaved(link) {
      onClose();
      if (link) onLink(link);
    },
  });
  const { role, event_ids } = form.values;
  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      title={member ? `Change ${member.name}` : 'Add a person'}
    >
      <form onSubmit={saving.submit} noValidate>
        <Stack>
          <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
          <NativeSelect
            label="Role"
            description={DUTIES[role]}
            data={optionsOf(ROLE_LABELS)}
            value={role}
            onChange={({ target }) =>
              form.setValues({ role: target.value as Teammate['role'], event_ids: [] })
            }
          />
          {role === 'co_host' && (
            <Checkbox.Group label="Events" {...form.getInputProps('event_ids')}>
              <Stack gap="xs" my="xs">
                {events.map((event) => (
                  <Checkbox key={event.value} {...event} />
                ))}
              </Stack>
            </Checkbox.Group>
          )}
          {role === 'door' && (
            <FilterSelect
              label="Event"
              any="Choose one"
              options={events}
              value={event_ids[0]}
              error={form.errors.event_ids}
              onChange={(id) => form.setFieldValue('event_ids', id ? [id] : [])}
            />
          )}
          {member && usesPassword(role) !== usesPassword(member.role) && (
            <Alert color="yellow">This signs them out. Send them a new link afterwards.</Alert>
          )}
          <SaveProblem saving={saving} />
          <Button type="submit" loading={saving.isPending}>
            {member ? 'Save' : 'Add, and make their link'}
          </Button>
        </Stack>
      </form>
    </Modal>
  );
}
