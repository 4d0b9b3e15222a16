import { Paper, Table } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from './Loaded.tsx';
import classes from './PagedTable.module.css';
import { Pager } from './Pager.tsx';
import type { UrlState } from './use-url-state.ts';

interface Props<Item> {
  query: UseQueryResult<{ total: number; items: Item[] }>;
  url: Pick<UrlState<never>, 'page' | 'setPage'>;
  empty: ReactNode;
  keyOf: (item: Item) => string;
  columns: { title: string; width?: string; cell: (item: Item) => ReactNode }[];
}

/** A page of a log, whose columns stack to fit a phone. */
export function PagedTable<Item>({ query, url, empty, keyOf, columns }: Props<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {({ total, items }) =>
        total === 0 ? (
          empty
        ) : (
          <>
            <Paper withBorder>
              <Table horizontalSpacing="sm" layout="fixed" className={classes.table}>
                <Table.Thead>
                  <Table.Tr>
                    {columns.map(({ title, width }) => (
                      <Table.Th key={title} w={width}>
                        {title}
                      </Table.Th>
                    ))}
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {items.map((item) => (
                    <Table.Tr key={keyOf(item)}>
                      {columns.map(({ title, cell }) => (
                        <Table.Td key={title}>{cell(item)}</Table.Td>
                      ))}
                    </Table.Tr>
                  ))}
                </Table.Tbody>
              </Table>
            </Paper>
            <Pager total={total} page={url.page} onChange={url.setPage} />
          </>
        )
      }
    </Loaded>
  );
}
