import { TEMPLATES } from '@dawat/domain';
import { Anchor, SimpleGrid, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useWedding } from '../../../api/wedding.ts';
import { Detail } from '../../../ui/Detail.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { EventFilter } from '../../../ui/EventFilter.tsx';
import { FilterSelect } from '../../../ui/FilterSelect.tsx';
import { formatMoment } from '../../../ui/format.ts';
import { explainReason } from '../../../ui/JobStatus.tsx';
import { KIND_LABELS } from '../../../ui/labels.ts';
import { PagedTable } from '../../../ui/PagedTable.tsx';
import { pagingOf } from '../../../ui/Pager.tsx';
import { useUrlState } from '../../../ui/use-url-state.ts';
import { BatchBar, describeBatch, stateOf } from './BatchBar.tsx';
import { BatchDialog } from './BatchDialog.tsx';
import { batchesQuery } from './queries.ts';

export function BatchList(): ReactNode {
  const url = useUrlState(['event_id', 'kind']);
  const kind = TEMPLATES.find((each) => each === url.values.kind);
  const query = useQuery(batchesQuery({ ...url.values, kind, ...pagingOf(url.page) }));
  const [batchId, setBatchId] = useState<string>();
  const { time_zone } = useWedding();
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }}>
        <EventFilter value={url.values.event_id} onChange={(event_id) => url.set({ event_id })} />
        <FilterSelect
          label="Kind"
          options={TEMPLATES.map((value) => ({ value, label: KIND_LABELS[value] }))}
          value={kind}
          onChange={(value) => url.set({ kind: value })}
        />
      </SimpleGrid>
      <PagedTable
        query={query}
        url={url}
        empty={
          <Empty title={kind || url.values.event_id ? 'No batches match' : 'No batches yet'}>
            Select households in the guest list, and send them their invitations.
          </Empty>
        }
        keyOf={(batch) => batch.batch_id}
        columns={[
          {
            title: 'Batch',
            cell: (batch) => (
              <>
                <Anchor
                  component="button"
                  size="sm"
                  ta="left"
                  onClick={() => setBatchId(batch.batch_id)}
                >
                  {batch.event_title}, {formatMoment(batch.created_at, time_zone)}
                </Anchor>
                <Detail
                  parts={[
                    batch.guest_name
                      ? `${KIND_LABELS[batch.kind]} to ${batch.guest_name}`
                      : KIND_LABELS[batch.kind],
                    batch.sent_by && `by ${batch.sent_by}`,
                  ]}
                />
              </>
            ),
          },
          {
            title: 'Progress',
            cell: (batch) => (
              <Stack gap={4}>
                {stateOf(batch)}: {describeBatch(batch)}
                <BatchBar batch={batch} />
                {batch.wait && <Detail parts={[explainReason(batch.wait.reason)]} />}
              </Stack>
            ),
          },
        ]}
      />
      {batchId && <BatchDialog start={{ batchId }} onClose={() => setBatchId(undefined)} />}
    </>
  );
}
