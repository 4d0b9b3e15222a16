import { BACKUP_TOO_LARGE, LIMITS } from '@dawat/domain';
import { Button, FileButton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';

export type Restored = ResponseOf<'startFromBackup'>;

interface Props {
  token: string;
  onRestored: (restored: Restored) => void;
}

export function StartFromBackup({ token, onRestored }: Props): ReactNode {
  const forgetFile = useRef<() => void>(null);
  const upload = useMutation({
    mutationFn: (file: File) => send(token, file),
    onSuccess: onRestored,
    // Or choosing the same file again would do nothing.
    onError: () => forgetFile.current?.(),
  });
  return (
    <Stack gap="xs">
      <Text size="sm">
        Moving from a laptop or another server? Start from its backup instead. Use only a backup of
        your own, of up to {LIMITS.backupBytes / 2 ** 20} MB.
      </Text>
      <FileButton resetRef={forgetFile} onChange={(file) => file && upload.mutate(file)}>
        {(props) => (
          <Button variant="default" loading={upload.isPending} {...props}>
            Start from a backup
          </Button>
        )}
      </FileButton>
      {upload.isPending && (
        <Text size="sm" role="status">
          Keep this page open. A large backup takes a few minutes.
        </Text>
      )}
      <ErrorAlert error={upload.error} />
    </Stack>
  );
}

async function send(token: string, file: File): Promise<Restored> {
  if (file.size > LIMITS.backupBytes) throw new Error(BACKUP_TOO_LARGE);
  // First, since a browser hears of a wrong token only after it has sent the whole file.
  await unwrap(api.POST('/api/setup/check', { body: { token } }));
  return unwrap(
    api.POST('/api/setup/backup', {
      params: { header: { 'setup-token': encodeURIComponent(token) } },
      headers: { 'content-type': 'application/gzip' },
      body: '',
      bodySerializer: () => file,
    }),
  );
}
