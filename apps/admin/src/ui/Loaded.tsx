import { Button, Center, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorAlert } from './ErrorAlert.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. Data that is on screen stays when a refresh fails. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) {
    return (
      <ErrorAlert error={query.error}>
        <TryAgain query={query} />
      </ErrorAlert>
    );
  }
  return (
    <Center p="xl" role="status" aria-label="Loading">
      <Loader size="sm" />
    </Center>
  );
}

export function TryAgain({ query }: { query: UseQueryResult }): ReactNode {
  return (
    <Button mt="sm" size="xs" variant="default" display="block" onClick={() => query.refetch()}>
      Try again
    </Button>
  );
}
