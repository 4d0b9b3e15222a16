import type { ColumnField } from '@dawat/domain';
import { NativeSelect, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '../../ui/format.ts';
import { FIELD_LABELS } from './labels.ts';
import type { Choices, Report } from './upload.ts';

const OPTIONS = optionsOf({ '': 'Not imported', ...FIELD_LABELS });

interface Props {
  columns: Report['columns'];
  mapping: Choices['mapping'];
  onChange: (mapping: Choices['mapping']) => void;
}

export function ColumnMapping({ columns, mapping, onChange }: Props): ReactNode {
  const empty = columns.filter(({ heading, example }) => heading && !example);
  return (
    <Stack gap="xs">
      <Title order={3}>Columns</Title>
      <SimpleGrid cols={{ base: 2, sm: 4 }} verticalSpacing="xs">
        {columns
          .filter(({ example }) => example)
          .map(({ letter, heading, field, example }) => (
            <NativeSelect
              key={letter}
              label={heading ?? `Column ${letter}`}
              description={
                <Text span inherit truncate display="block">
                  {example}
                </Text>
              }
              data={OPTIONS}
              value={(letter in mapping ? mapping[letter] : field) ?? ''}
              onChange={({ target }) =>
                onChange({ ...mapping, [letter]: (target.value as ColumnField | '') || null })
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
