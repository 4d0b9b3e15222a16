import { IconDatabaseExport } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHolds } from '../../../api/session.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { DownloadButton } from './DownloadButton.tsx';
import { backupsQuery } from './queries.ts';

/** On the owner's every screen, while automatic backups fail or a download is due. */
export function BackupBanner(): ReactNode {
  const { data } = useQuery({ ...backupsQuery, enabled: useHolds('install.back_up') });
  if (!data?.failure && !data?.is_download_due) return null;
  return (
    <Banner icon={<IconDatabaseExport aria-hidden />}>
      {data.failure && (
        <div>
          <b>The last automatic backup failed.</b> {data.failure}
        </div>
      )}
      {data.is_download_due && (
        <>
          <b>No backup has left the server for a week.</b> If the server is lost, newer guests and
          answers go with it.
          <DownloadButton size="xs" variant="default" mt="xs" />
        </>
      )}
    </Banner>
  );
}
