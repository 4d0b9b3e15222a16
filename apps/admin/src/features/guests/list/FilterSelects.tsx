import { Box, Button, SimpleGrid } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { memo, type ReactNode } from 'react';
import { useRelativeOptions } from '../../../api/relatives.ts';
import { tagsQuery } from '../../../api/tags.ts';
import { FilterSelect } from '../../../ui/FilterSelect.tsx';
import { optionsOf } from '../../../ui/format.ts';
import {
  ANSWER_LABELS,
  DELIVERY_LABELS,
  LOCALE_LABELS,
  REACH_LABELS,
  SOURCE_LABELS,
  TYPE_LABELS,
} from '../../../ui/labels.ts';
import type { GuestList } from './use-guest-list.ts';

const SORT_LABELS = {
  '-name': 'Name, Z to A',
  '-added': 'Newest first',
  added: 'Oldest first',
  '-answered': 'Latest answer',
};

type Props = GuestList['url']['values'] & { onChange: GuestList['url']['set'] };

// Memoised, so that a keystroke or a tick does not redraw ten selects.
export const FilterSelects = memo(({ onChange, ...chosen }: Props): ReactNode => {
  const [isOpenOnPhone, { toggle }] = useDisclosure();
  const tags = useQuery(tagsQuery(chosen.event_id)).data ?? [];
  const relatives = [
    { value: 'none', label: 'Nobody' },
    ...useRelativeOptions(chosen.event_id, chosen.inviter_id),
  ];
  const selects = [
    { name: 'rsvp_status', label: 'Answer', options: optionsOf(ANSWER_LABELS) },
    { name: 'delivery', label: 'Delivery', options: optionsOf(DELIVERY_LABELS) },
    { name: 'change', label: 'Changes', options: optionsOf({ not_yet_told: 'Not yet told' }) },
    { name: 'reach', label: 'Reach', options: optionsOf(REACH_LABELS) },
    { name: 'invitation_type', label: 'Type', options: optionsOf(TYPE_LABELS) },
    { name: 'preferred_locale', label: 'Language', options: optionsOf(LOCALE_LABELS) },
    { name: 'source', label: 'Source', options: optionsOf(SOURCE_LABELS) },
    { name: 'tag', label: 'Tag', options: tags.map((tag) => ({ value: tag, label: tag })) },
    { name: 'inviter_id', label: 'Relative', options: relatives },
    { name: 'sort', label: 'Sort by', any: 'Name', options: optionsOf(SORT_LABELS) },
  ] as const;
  const inUse = selects.filter(({ name }) => chosen[name]).length;

  return (
    <>
      <Button
        hiddenFrom="sm"
        variant="default"
        leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
        aria-expanded={isOpenOnPhone}
        onClick={toggle}
      >
        Filters{inUse > 0 && ` (${inUse})`}
      </Button>
      <Box visibleFrom={isOpenOnPhone ? undefined : 'sm'}>
        <SimpleGrid cols={{ base: 2, sm: 5, xl: 10 }} spacing="xs">
          {selects.map(({ name, ...select }) => (
            <FilterSelect
              key={name}
              size="xs"
              {...select}
              value={chosen[name]}
              onChange={(value) => onChange({ [name]: value })}
            />
          ))}
        </SimpleGrid>
      </Box>
    </>
  );
});
