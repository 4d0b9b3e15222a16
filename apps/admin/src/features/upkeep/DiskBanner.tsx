import { IconDatabaseExclamation } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { useHolds } from '../../api/session.ts';
import { Banner } from '../../ui/Banner.tsx';

const POLL_MS = 30_000;

/** For the owner, on every screen, while the database's disk is low or full. */
export function DiskBanner(): ReactNode {
  const { data } = useQuery({
    queryKey: ['disk'],
    queryFn: () => unwrap(api.GET('/api/admin/checks/disk')),
    enabled: useHolds('install.check'),
    refetchInterval: POLL_MS,
  });
  const disk = data?.items.find(({ status }) => status !== 'ok');
  if (!disk) return null;
  return (
    <Banner
      role="alert"
      color={disk.status === 'failure' ? 'red' : 'orange'}
      icon={<IconDatabaseExclamation aria-hidden />}
    >
      <b>{disk.finding}</b> {disk.remedy}
    </Banner>
  );
}
