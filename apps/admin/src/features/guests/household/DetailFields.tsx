import { LIMITS } from '@dawat/domain';
import {
  ActionIcon,
  Button,
  Checkbox,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  TagsInput,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useHolds } from '../../../api/session.ts';
import { tagsQuery } from '../../../api/tags.ts';
import { optionsOf } from '../../../ui/format.ts';
import { LOCALE_LABELS, SIDE_LABELS } from '../../../ui/labels.ts';
import { RelativeSelect } from '../../../ui/RelativeSelect.tsx';
import classes from './Household.module.css';
import type { DetailsForm } from './household-draft.ts';

const { none, ...SIDES } = SIDE_LABELS;

/** The inputs name their form, since other forms stand between them. */
function inputsOf({ form, formId }: DetailsForm) {
  return (path: string, type: 'input' | 'checkbox' = 'input') => ({
    ...form.getInputProps(path, { type }),
    form: formId,
  });
}

export function NameField({
  isFocused,
  ...props
}: DetailsForm & { isFocused?: boolean }): ReactNode {
  return (
    <TextInput
      label="Name"
      description="As it should read on the invitation."
      placeholder="Mr Karim and family"
      withAsterisk
      data-autofocus={isFocused}
      {...inputsOf(props)('name')}
    />
  );
}

export function ContactFields(props: DetailsForm): ReactNode {
  const input = inputsOf(props);
  return (
    <SimpleGrid cols={2} spacing="xs">
      <TextInput label="Phone" type="tel" className={classes.contact} {...input('phone')} />
      <TextInput label="E-mail" inputMode="email" className={classes.contact} {...input('email')} />
      <NativeSelect
        label="Side"
        data={[{ value: '', label: none }, ...optionsOf(SIDES)]}
        {...input('side')}
      />
      <NativeSelect
        label="Language"
        data={optionsOf(LOCALE_LABELS)}
        {...input('preferred_locale')}
      />
    </SimpleGrid>
  );
}

export function MemberFields(props: DetailsForm): ReactNode {
  const { form } = props;
  const input = inputsOf(props);
  const { members } = form.values;
  const [addedKey, setAddedKey] = useState<string>();
  function add(): void {
    const key = randomId();
    form.insertListItem('members', { key, name: '', is_child: false });
    setAddedKey(key);
  }
  return (
    <Stack gap={6} role="group" aria-label="Members">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" fw={500}>
          Members{' '}
          <Text span size="xs" c="dimmed">
            optional
          </Text>
        </Text>
        <Button
          variant="subtle"
          size="compact-sm"
          leftSection={<IconPlus size={14} aria-hidden />}
          disabled={members.length >= LIMITS.members}
          onClick={add}
        >
          Add a member
        </Button>
      </Group>
      {members.map(({ key }, at) => (
        <Group key={key} gap="xs" wrap="nowrap" align="flex-start">
          <TextInput
            flex={1}
            aria-label={`Member ${at + 1}`}
            autoFocus={key === addedKey}
            {...input(`members.${at}.name`)}
          />
          <Checkbox
            mt={8}
            label="Child"
            aria-label={`Member ${at + 1} is a child`}
            {...input(`members.${at}.is_child`, 'checkbox')}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            size="input-sm"
            aria-label={`Remove member ${at + 1}`}
            onClick={() => form.removeListItem('members', at)}
          >
            <IconX size={16} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
    </Stack>
  );
}

export function OtherFields(props: DetailsForm): ReactNode {
  const input = inputsOf(props);
  const tags = useQuery(tagsQuery()).data;
  return (
    <Stack gap="xs">
      <SimpleGrid cols={2} spacing="xs">
        <TextInput label="Known as" placeholder="Boro Mama" {...input('known_as')} />
        <RelativeSelect {...input('inviter_id')} value={props.form.values.inviter_id} />
      </SimpleGrid>
      <TagsInput label="Tags" data={tags} {...input('tags')} />
      <Textarea label="Postal address" autosize {...input('postal_address')} />
      <Textarea
        label="Note"
        description="Guests never see the note, the tags or what they are known as."
        autosize
        {...input('note')}
      />
      {useHolds('household.owner_note') && (
        <Textarea
          label="Owner’s note"
          description="Only you see this."
          autosize
          {...input('owner_note')}
        />
      )}
    </Stack>
  );
}
