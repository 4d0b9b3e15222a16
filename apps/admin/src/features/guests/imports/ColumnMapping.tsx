import { NativeSelect, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { eventsQuery } from '../../../api/events.ts';
import { optionsOf } from '../../../ui/format.ts';
import { FIELD_LABELS } from './labels.ts';
import type { Choices, Report } from './upload.ts';

const FIELDS = optionsOf({ '': 'Not imported', ...FIELD_LABELS });

interface Props {
  columns: Report['columns'];
  mapping: Choices['mapping'];
  onChange: (mapping: Choices['mapping']) => void;
}

export function ColumnMapping({ columns, ...props }: Props): ReactNode {
  return [...new Set(columns.map(({ sheet }) => sheet))].map((sheet) => (
    <SheetColumns
      key={sheet ?? ''}
      columns={columns.filter((column) => column.sheet === sheet)}
      {...props}
    />
  ));
}

function SheetColumns({ columns, mapping, onChange }: Props): ReactNode {
  const sheet = columns[0]?.sheet;
  const keyOf = (letter: string): string => (sheet === undefined ? letter : `${sheet}!${letter}`);
  const events = useQuery(eventsQuery).data ?? [];
  const ticks = events.map(({ id, title_en }) => ({ value: id, label: `Invited to ${title_en}` }));
  const options = [...FIELDS, { group: 'A tick column', items: ticks }];
  const isShown = ({ letter, example, event_id }: Props['columns'][number]): boolean =>
    Boolean(example || event_id) || keyOf(letter) in mapping;
  const empty = columns.filter((column) => column.heading && !isShown(column));
  return (
    <Stack gap="xs">
      <Title order={3}>Columns{sheet !== undefined && ` of ${sheet}`}</Title>
      <SimpleGrid cols={{ base: 2, sm: 4 }} verticalSpacing="xs">
        {columns.filter(isShown).map(({ letter, heading, field, event_id, example }) => (
          <NativeSelect
            key={letter}
            label={heading ?? `Column ${letter}`}
            description={
              <Text span inherit truncate display="block">
                {example ?? 'Empty'}
              </Text>
            }
            data={options}
            value={(keyOf(letter) in mapping ? mapping[keyOf(letter)] : (event_id ?? field)) ?? ''}
            onChange={({ target }) =>
              onChange({ ...mapping, [keyOf(letter)]: target.value || null })
            }
          />
        ))}
      </SimpleGrid>
      {empty.length > 0 && (
        <Text size="xs" c="dimmed">
          Empty columns: {empty.map(({ heading }) => heading).join(', ')}
        </Text>
      )}
    </Stack>
  );
}
