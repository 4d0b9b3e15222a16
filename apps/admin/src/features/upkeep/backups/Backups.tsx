import { Alert, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWedding } from '../../../api/wedding.ts';
import { formatMoment } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { DownloadButton } from './DownloadButton.tsx';
import { backupsQuery } from './queries.ts';

export function Backups(): ReactNode {
  const { time_zone } = useWedding();
  const when = (moment: string | null): string =>
    moment ? formatMoment(moment, time_zone) : 'none yet';
  return (
    <Loaded query={useQuery(backupsQuery)}>
      {({ last_automatic_at, last_download_at, failure }) => (
        <Stack>
          <Text size="sm">
            Dawat backs itself up every day, but those copies are lost if the server is. Download
            one each week. It holds every guest’s details and link, so keep it private.
          </Text>
          {failure && (
            <Alert color="red">
              <b>The last automatic backup failed.</b> {failure}
            </Alert>
          )}
          <div>
            <Text size="sm">
              Last automatic backup: <b>{when(last_automatic_at)}</b>
            </Text>
            <Text size="sm">
              Last download: <b>{when(last_download_at)}</b>
            </Text>
          </div>
          <DownloadButton />
        </Stack>
      )}
    </Loaded>
  );
}
