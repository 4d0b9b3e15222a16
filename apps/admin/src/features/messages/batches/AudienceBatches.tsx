import { type BulkAudience, LIMITS } from '@dawat/domain';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useWedding } from '../../../api/wedding.ts';
import { countOf, formatCount, formatMoment } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { type Addressees, nounOf } from './addressees.ts';
import { BatchDialog } from './BatchDialog.tsx';
import { bulkAudienceQuery } from './queries.ts';
import type { About } from './requests.ts';
import { TEMPLATE_NOUNS } from './templates.ts';

interface Props {
  about: About;
  audience: BulkAudience;
}

/** An audience's count and the way to its composer, in parts if one batch cannot hold it. */
export function AudienceBatches({ about, audience }: Props): ReactNode {
  const query = useQuery(bulkAudienceQuery(about, audience));
  const [opened, setOpened] = useState<Addressees>();
  const { time_zone } = useWedding();
  const noun = nounOf(about);
  const open = (ids: string[]): void => setOpened({ ...about, ids, isFixed: true });
  return (
    <>
      <Loaded query={query}>
        {({ ids, parts }) => {
          const unmailable = parts ? ids.length - parts.flatMap((part) => part.ids).length : 0;
          return (
            <Stack gap="xs">
              <Group justify="space-between">
                <Text fw={600} role="status">
                  {ids.length === 0
                    ? 'Nobody is in this audience yet'
                    : `${countOf(ids.length, noun)} in this audience`}
                </Text>
                {!parts && (
                  <Button disabled={ids.length === 0} onClick={() => open(ids)}>
                    Preview and edit
                  </Button>
                )}
              </Group>
              {parts && (
                <Text size="sm" c="dimmed">
                  A batch holds {formatCount(LIMITS.selection)} {noun}s, so this goes in parts. Each
                  starts from the wording of the last.{' '}
                  {unmailable > 0 && `Mail cannot reach ${countOf(unmailable, noun)}.`}
                </Text>
              )}
              {parts?.map(({ ids: some, last_sent_at: sentAt }, index) => (
                <Group
                  key={some[0]}
                  role="group"
                  aria-label={`Part ${index + 1}`}
                  justify="space-between"
                >
                  <Text flex="1 1 14rem">
                    {countOf(some.length, noun)}
                    {sentAt
                      ? `, last sent one on ${formatMoment(sentAt, time_zone)}`
                      : ` with no ${TEMPLATE_NOUNS[about.kind]} yet`}
                  </Text>
                  <Button variant={sentAt ? 'default' : 'filled'} onClick={() => open(some)}>
                    {sentAt ? 'Send another' : 'Preview and edit'}
                  </Button>
                </Group>
              ))}
            </Stack>
          );
        }}
      </Loaded>
      {opened && <BatchDialog start={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
