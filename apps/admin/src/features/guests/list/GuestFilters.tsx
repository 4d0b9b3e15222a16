import { Box, Button, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal, IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { SearchInput } from '../../../ui/SearchInput.tsx';
import { FilterSelects } from './FilterSelects.tsx';
import { LinkedFilters } from './LinkedFilters.tsx';
import classes from './Toolbar.module.css';
import { TotalsBySide } from './Totals.tsx';
import type { GuestList } from './use-guest-list.ts';

export function GuestFilters({ list }: { list: GuestList }): ReactNode {
  const { url, search, eventId, filters } = list;
  const { q = '', ...chosen } = url.values;
  const [showsAll, filterPanel] = useDisclosure();
  const [showsTotals, totalsPanel] = useDisclosure();
  const inUse = Object.keys(filters).filter((name) => name !== 'q').length;
  return (
    <>
      <Stack gap={6} role="search">
        <Group gap={6} wrap="nowrap" className={classes.buttons}>
          <SearchInput isBare placeholder="Name or phone" value={q} onChange={search} />
          <Button
            variant={showsAll ? 'light' : 'default'}
            leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />}
            aria-expanded={showsAll}
            onClick={filterPanel.toggle}
          >
            <Box component="span" hiddenFrom="sm">
              Filters
            </Box>
            <Box component="span" visibleFrom="sm">
              More filters
            </Box>
            {inUse > 0 && `\u00a0(${inUse})`}
          </Button>
          <Button
            variant={showsTotals ? 'light' : 'default'}
            leftSection={<IconChartBar size={16} aria-hidden />}
            aria-expanded={showsTotals}
            onClick={totalsPanel.toggle}
          >
            Totals
          </Button>
        </Group>
        <FilterSelects {...chosen} showsAll={showsAll} onChange={url.set} />
      </Stack>
      <LinkedFilters list={list} />
      {showsTotals && <TotalsBySide eventId={eventId} />}
    </>
  );
}
