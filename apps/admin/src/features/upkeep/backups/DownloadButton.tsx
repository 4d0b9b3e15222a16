import { Button, type ButtonProps, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { saveFile } from '../../../api/save-file.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useAction } from '../../../ui/use-action.ts';

export function DownloadButton(props: ButtonProps): ReactNode {
  const download = useAction(
    () => saveFile(api.GET('/api/admin/backup', { parseAs: 'blob' })),
    ['backups'],
  );
  return (
    <Stack gap="xs">
      <Button
        mr="auto"
        leftSection={<IconDownload size={16} aria-hidden />}
        loading={download.isPending}
        onClick={() => download.mutate()}
        {...props}
      >
        Download a backup
      </Button>
      <ErrorAlert error={download.error} />
    </Stack>
  );
}
