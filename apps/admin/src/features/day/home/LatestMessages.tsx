import { Anchor, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Section } from '../../../ui/Section.tsx';
import { MessageList } from './MessageList.tsx';
import { guestMessagesQuery, POLL_MS } from './queries.ts';

export function LatestMessages(): ReactNode {
  const query = useQuery({ ...guestMessagesQuery({ limit: 5 }), refetchInterval: POLL_MS });
  return (
    <Section title="From your guests">
      <Loaded query={query}>
        {({ total, items }) =>
          total === 0 ? (
            <Text c="dimmed">What guests write with their answers will show here.</Text>
          ) : (
            <>
              <MessageList messages={items} />
              {total > items.length && (
                <Anchor component={Link} to="/guest-messages" size="sm">
                  All {formatCount(total)} messages
                </Anchor>
              )}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
