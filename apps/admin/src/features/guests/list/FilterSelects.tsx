import { Box, SimpleGrid } from '@mantine/core';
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
  SIDE_LABELS,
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

const LISTED_LABELS = { true: 'On some list', false: 'On no list' };

type Props = GuestList['url']['values'] & {
  /** Otherwise a wide screen shows the common ones and those in use, and a phone shows none. */
  showsAll: boolean;
  onChange: GuestList['url']['set'];
};

// Memoised, so that a keystroke or a tick does not redraw a dozen selects.
export const FilterSelects = memo(({ showsAll, onChange, ...chosen }: Props): ReactNode => {
  const tags = useQuery(tagsQuery(chosen.event_id)).data ?? [];
  const relatives = [
    { value: 'none', label: 'Nobody' },
    ...useRelativeOptions(chosen.event_id, chosen.inviter_id),
  ];
  const common = [
    { name: 'side', label: 'Side', options: optionsOf(SIDE_LABELS) },
    { name: 'rsvp_status', label: 'Answer', options: optionsOf(ANSWER_LABELS) },
    { name: 'delivery', label: 'Delivery', options: optionsOf(DELIVERY_LABELS) },
    { name: 'tag', label: 'Tag', options: tags.map((tag) => ({ value: tag, label: tag })) },
    { name: 'inviter_id', label: 'Relative', options: relatives },
    { name: 'preferred_locale', label: 'Language', options: optionsOf(LOCALE_LABELS) },
    { name: 'sort', label: 'Sort by', any: 'Name', options: optionsOf(SORT_LABELS) },
  ] as const;
  const rare = (
    [
      { name: 'change', label: 'Changes', options: optionsOf({ not_yet_told: 'Not yet told' }) },
      { name: 'reach', label: 'Reach', options: optionsOf(REACH_LABELS) },
      { name: 'invitation_type', label: 'Type', options: optionsOf(TYPE_LABELS) },
      { name: 'source', label: 'Source', options: optionsOf(SOURCE_LABELS) },
      { name: 'is_listed', label: 'Lists', options: optionsOf(LISTED_LABELS) },
    ] as const
  ).filter(({ name }) => (showsAll || chosen[name]) && !(name === 'is_listed' && chosen.event_id));

  return (
    <Box visibleFrom={showsAll ? undefined : 'sm'}>
      <SimpleGrid cols={{ base: 2, sm: 4, md: 7 }} spacing="xs" verticalSpacing={4}>
        {[...common, ...rare].map(({ name, ...select }) => (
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
  );
});
