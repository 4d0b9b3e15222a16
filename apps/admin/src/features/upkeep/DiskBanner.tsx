import { IconDatabaseExclamation } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { useHolds } from '../../api/session.ts';
import { Banner } from '../../ui/Banner.tsx';

const POLL_MS = 30_000;

/** On every screen: for the owner while the database's disk is low, and for any host once it is full. */
export function DiskBanner(): ReactNode {
  const { data } = useQuery({
    queryKey: ['disk'],
    queryFn: () => unwrap(api.GET('/api/admin/checks/disk')),
    enabled: useHolds('wedding.view'),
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
