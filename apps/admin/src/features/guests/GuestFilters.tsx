import { Box, Button, SimpleGrid, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRelativeOptions } from '../../api/relatives.ts';
import { tagsQuery } from '../../api/tags.ts';
import { EventFilter } from '../../ui/EventFilter.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { optionsOf } from '../../ui/format.ts';
import {
  ANSWER_LABELS,
  DELIVERY_LABELS,
  LOCALE_LABELS,
  REACH_LABELS,
  SOURCE_LABELS,
  TYPE_LABELS,
} from '../../ui/labels.ts';
import { SearchInput } from '../../ui/SearchInput.tsx';
import type { GuestList } from './use-guest-list.ts';

const SORT_LABELS = {
  '-name': 'Name, Z to A',
  '-added': 'Newest first',
  added: 'Oldest first',
  '-answered': 'Latest answer',
};

export function GuestFilters({ list: { url, eventId } }: { list: GuestList }): ReactNode {
  const [isOpenOnPhone, { toggle }] = useDisclosure();
  const tags = useQuery(tagsQuery(eventId)).data ?? [];
  const relatives = [
    { value: 'none', label: 'Nobody' },
    ...useRelativeOptions(eventId, url.values.inviter_id),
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
  const inUse = selects.filter(({ name }) => url.values[name]).length;

  return (
    <Stack gap="xs" role="search">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <EventFilter value={eventId} onChange={(event_id) => url.set({ event_id })} />
        <SearchInput
          placeholder="Name, phone or e-mail"
          value={url.values.q ?? ''}
          onChange={(q) => url.set({ q })}
        />
      </SimpleGrid>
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
              value={url.values[name]}
              onChange={(value) => url.set({ [name]: value })}
            />
          ))}
        </SimpleGrid>
      </Box>
    </Stack>
  );
}
