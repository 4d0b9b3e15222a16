import { Table } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { ListLink } from './ListLink.tsx';

interface Props {
  /** The first is over the rows' own headings. */
  columns: string[];
  rows: { key: string; heading: ReactNode; cells: ComponentProps<typeof ListLink>[] }[];
}

/** A table of numbers, each of which leads to its guests. */
export function Figures({ columns: [subject, ...columns], rows }: Props): ReactNode {
  return (
    <Table horizontalSpacing={6} tabularNums>
      <Table.Thead fz="xs" c="dimmed">
        <Table.Tr>
          <Table.Th pl={0} w="50%">
            {subject}
          </Table.Th>
          {columns.map((column) => (
            <Table.Th key={column} ta="right">
              {column}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(({ key, heading, cells }) => (
          <Table.Tr key={key}>
            <Table.Th scope="row" pl={0} fw={400} miw={96} style={{ overflowWrap: 'anywhere' }}>
              {heading}
            </Table.Th>
            {cells.map((cell) => (
              <Table.Td key={cell.of} ta="right">
                <ListLink {...cell} />
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
