import { countUnnamed } from '@dawat/domain';
import { Button, Checkbox, Group, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { CountInput } from '../../ui/CountInput.tsx';
import { countOf } from '../../ui/format.ts';
import { type Asked, type Draft, type PartyDraft, withTicks } from './answer-draft.ts';

export interface FieldsProps {
  form: UseFormReturnType<{ events: Record<string, Draft> }>;
  asked: Asked;
  draft: Draft;
}

/** Who is coming to one event. The number alone is enough. */
export function PartyFields({
  form,
  asked: { guest, members },
  draft,
  onChange,
}: FieldsProps & { onChange: (party: Partial<PartyDraft>) => void }): ReactNode {
  const input = (field: keyof Draft) => form.getInputProps(`events.${guest.event_id}.${field}`);
  const { party_size, member_ids } = draft;
  const unnamed = countUnnamed(draft);
  const hasOthers = unnamed > 0 && (party_size ?? 0) > 1;
  const inOrder = (ids: string[]): string[] =>
    members.flatMap(({ id }) => (ids.includes(id) ? id : []));
  return (
    <>
      {members.length > 0 && (
        <Checkbox.Group
          label="Who, if you know"
          {...input('member_ids')}
          onChange={(ids) => onChange(withTicks(draft, inOrder(ids)))}
        >
          <Group mt={4} gap="sm">
            {members.map(({ id, name, is_child }) => (
              <Checkbox
                key={id}
                value={id}
                label={is_child ? `${name} (child)` : name}
                mr={4}
                styles={{ label: { paddingInlineStart: 6 } }}
              />
            ))}
            {member_ids.length > 0 && (
              <Button
                variant="subtle"
                size="compact-xs"
                mih={24}
                onClick={() => onChange({ member_ids: [] })}
              >
                Clear ticks
              </Button>
            )}
          </Group>
        </Checkbox.Group>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <CountInput
          label="How many are coming"
          description={`${(party_size ?? 0) > guest.max_party_size ? 'More than the ' : ''}${countOf(guest.max_party_size, 'seat')} offered.`}
          {...input('party_size')}
          onChange={(size) => onChange({ party_size: size })}
        />
        {unnamed > 0 && (hasOthers || draft.unnamed_children !== null) && (
          <CountInput
            label={member_ids.length > 0 ? 'Other children' : 'Of them, children'}
            description={member_ids.length > 0 ? `Of the ${unnamed} not ticked.` : 'If you know.'}
            {...input('unnamed_children')}
            onChange={(unnamed_children) => onChange({ unnamed_children })}
          />
        )}
        {unnamed > 0 && (hasOthers || guest.companion) && (
          <TextInput label="Companion" placeholder="Optional" {...input('companion')} />
        )}
      </SimpleGrid>
    </>
  );
}
