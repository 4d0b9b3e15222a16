import { DEFAULT_FAMILY_SEATS, type InvitationType, LIMITS, type Locale } from '@dawat/domain';
import { NativeSelect, SimpleGrid, Stack, TagsInput, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '../../../ui/format.ts';
import { LOCALE_LABELS, TYPE_LABELS } from '../../../ui/labels.ts';
import { PHONE_REGIONS } from '../../../ui/phone-regions.ts';
import { RelativeSelect } from '../../../ui/RelativeSelect.tsx';
import type { Choices } from './upload.ts';

interface Props {
  eventId?: string;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function ImportDefaults({ eventId, choices, onChange }: Props): ReactNode {
  const { defaults } = choices;
  const setDefaults = (changes: Choices['defaults']): void =>
    onChange({ ...choices, defaults: { ...defaults, ...changes } });
  return (
    <Stack gap="xs">
      <Title order={3}>Where the file does not say</Title>
      <SimpleGrid cols={{ base: 2, sm: 3 }} verticalSpacing="xs">
        <NativeSelect
          label="Phone country"
          data={PHONE_REGIONS}
          value={choices.phone_region}
          onChange={({ target }) => onChange({ ...choices, phone_region: target.value })}
        />
        <NativeSelect
          label="New guests' language"
          data={optionsOf({ '': 'As the name', ...LOCALE_LABELS })}
          value={defaults.preferred_locale ?? ''}
          onChange={({ target }) =>
            setDefaults({ preferred_locale: (target.value as Locale | '') || undefined })
          }
        />
        <NativeSelect
          label="New invitations"
          data={optionsOf({ ...TYPE_LABELS, family: `Family of ${DEFAULT_FAMILY_SEATS}` })}
          value={defaults.invitation_type ?? 'single'}
          onChange={({ target }) =>
            setDefaults({ invitation_type: target.value as InvitationType })
          }
        />
        <RelativeSelect
          label="This file's relative"
          eventId={eventId}
          value={defaults.inviter_id}
          onChange={(id) => setDefaults({ inviter_id: id || undefined })}
        />
        <TagsInput
          label="Tag new guests"
          maxTags={LIMITS.tagsPerGuest}
          maxLength={LIMITS.tag}
          value={defaults.tags ?? []}
          onChange={(tags) => setDefaults({ tags })}
        />
      </SimpleGrid>
    </Stack>
  );
}
