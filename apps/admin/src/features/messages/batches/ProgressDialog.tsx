import { Alert, Anchor, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconClockPause } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { api, unwrap } from '../../../api/client.ts';
import { refresh } from '../../../api/query-client.ts';
import { useHolds } from '../../../api/session.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatMoment } from '../../../ui/format.ts';
import { explainReason } from '../../../ui/JobStatus.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { KIND_LABELS } from '../../../ui/labels.ts';
import { useAction } from '../../../ui/use-action.ts';
import type { Addressees } from './addressees.ts';
import { BatchBar, describeBatch, stateOf } from './BatchBar.tsx';
import { LeftOut } from './LeftOut.tsx';
import { Problems } from './Problems.tsx';
import { type Progress, progressQuery } from './queries.ts';
import { SendAgain } from './SendAgain.tsx';

interface Props {
  batchId: string;
  onSendAgain: (addressees: Addressees) => void;
  onClose: () => void;
}

export function ProgressDialog({ batchId, onSendAgain, onClose }: Props): ReactNode {
  const query = useQuery(progressQuery(batchId));
  const hasOutbox = useHolds('outbox.view');
  const stopping = useAction(
    () =>
      unwrap(
        api.POST('/api/admin/send-batches/{batch_id}/stop', {
          params: { path: { batch_id: batchId } },
        }),
      ),
    ['batches'],
  );
  // The lists behind the dialog show who is invited, and which batches there are.
  useEffect(() => () => void refresh(['guests', 'batches']), []);

  return (
    <Modal
      opened
      onClose={onClose}
      size="lg"
      title={
        query.data
          ? `${KIND_LABELS[query.data.kind]}: ${query.data.guest_name ?? query.data.event_title}`
          : 'Batch'
      }
    >
      <Loaded query={query}>
        {(batch) => (
          <Stack>
            <Standing batch={batch} />
            <ErrorAlert error={query.error} />
            <Problems batch={batch} />
            <Group gap="sm" justify="flex-end">
              <Anchor
                component={Link}
                size="sm"
                mr="auto"
                w={{ base: '100%', xs: 'auto' }}
                to={batch.rehearsal && hasOutbox ? '/outbox' : `/messages?batch_id=${batchId}`}
              >
                {batch.rehearsal && hasOutbox ? 'Read them in the outbox' : 'See the message log'}
              </Anchor>
              <SendAgain batch={batch} onOpen={onSendAgain} />
              {!batch.done && !batch.stopped_at && (
                <ConfirmButton
                  question="Stop what has not gone yet? Those guests get nothing until you send again."
                  confirm="Stop the batch"
                  action={stopping}
                >
                  Stop
                </ConfirmButton>
              )}
              <Button onClick={onClose}>Done</Button>
            </Group>
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}

function Standing({ batch }: { batch: Progress }): ReactNode {
  const { time_zone } = useWedding();
  const maySend = useHolds('mail.send');
  const releasing = useAction(
    () =>
      unwrap(
        api.POST('/api/admin/send-batches/{batch_id}/send-now', {
          params: { path: { batch_id: batch.batch_id } },
        }),
      ),
    ['batches'],
  );
  const isNight = batch.wait?.reason === 'quiet_hours';
  return (
    <Stack gap="xs">
      <Text fw={600} size="lg" role="status">
        {stateOf(batch)}: {describeBatch(batch)}
      </Text>
      <BatchBar batch={batch} />
      {!batch.done && (
        <Text size="sm" c="dimmed">
          {batch.seconds_left !== null && `About ${roughly(batch.seconds_left)} left. `}
          Sending goes on if you close this, and you can open it again under Batches.
        </Text>
      )}
      <LeftOut {...batch} />
      {batch.wait && (
        <Alert color="orange" icon={<IconClockPause aria-hidden />}>
          {explainReason(batch.wait.reason)}
          {batch.wait.until &&
            ` ${isNight ? 'Starts:' : 'Next try:'} ${formatMoment(batch.wait.until, time_zone)}.`}
          {isNight && maySend && (
            <Button
              mt="xs"
              size="xs"
              display="block"
              variant="default"
              loading={releasing.isPending}
              onClick={() => releasing.mutate()}
            >
              Send now
            </Button>
          )}
        </Alert>
      )}
      <ErrorAlert error={releasing.error} />
    </Stack>
  );
}

function roughly(seconds: number): string {
  if (seconds < 90) return countOf(seconds, 'second');
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? countOf(minutes, 'minute') : countOf(Math.round(minutes / 60), 'hour');
}
