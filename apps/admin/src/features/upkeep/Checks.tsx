import { Badge, Button, Flex, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { Loaded } from '../../ui/Loaded.tsx';

const LOOKS = {
  ok: { color: 'green', children: 'Fine' },
  warning: { color: 'yellow', children: 'Warning' },
  failure: { color: 'red', children: 'Failed' },
};

export function Checks({ only }: { only: 'server' | 'mail' }): ReactNode {
  const checks = useQuery({
    queryKey: ['checks', only],
    queryFn: () => unwrap(api.GET('/api/admin/checks', { params: { query: { only } } })),
    // A run may sign in to the mail service, which may lock an account after many wrong tries.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return (
    <Loaded query={checks}>
      {({ items }) => (
        <>
          <Stack component="ul" p={0} m={0}>
            {items.map(({ name, status, finding, remedy }) => (
              <Flex component="li" key={name} gap="sm">
                <Badge w={84} mt={2} flex="none" {...LOOKS[status]} />
                <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
                  <Text fw={600}>{name}</Text>
                  <Text size="sm">{finding}</Text>
                  {remedy && (
                    <Text size="sm" c="dimmed">
                      {remedy}
                    </Text>
                  )}
                </div>
              </Flex>
            ))}
          </Stack>
          <ErrorAlert error={checks.error} />
          <Button
            variant="default"
            mr="auto"
            loading={checks.isFetching}
            onClick={() => checks.refetch()}
          >
            Check again
          </Button>
        </>
      )}
    </Loaded>
  );
}
