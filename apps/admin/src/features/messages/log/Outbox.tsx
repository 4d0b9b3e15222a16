import { Anchor, Button, Modal, SimpleGrid, Stack } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type QueryOf, unwrap } from '../../../api/client.ts';
import { useWedding } from '../../../api/wedding.ts';
import { Detail } from '../../../ui/Detail.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { formatMoment } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { MailView } from '../../../ui/MailView.tsx';
import { PagedTable } from '../../../ui/PagedTable.tsx';
import { pagingOf } from '../../../ui/Pager.tsx';
import { SearchInput } from '../../../ui/SearchInput.tsx';
import { useUrlState } from '../../../ui/use-url-state.ts';

const AWAIT_FIRST_MAIL_MS = 2_000;

function outboxQuery(query: QueryOf<'listOutbox'>) {
  return queryOptions({
    queryKey: ['guests', 'outbox', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/admin/outbox', { params: { query }, signal })),
    placeholderData: keepPreviousData,
    // Not once there are rows, which would move under the pointer.
    refetchInterval: ({ state }) => (state.data?.total === 0 ? AWAIT_FIRST_MAIL_MS : false),
  });
}

function mailQuery(mail_id: string) {
  return queryOptions({
    queryKey: ['guests', 'outbox', mail_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/outbox/{mail_id}', { params: { path: { mail_id } } })),
  });
}

export function Outbox(): ReactNode {
  const url = useUrlState(['q']);
  const query = useQuery(outboxQuery({ ...url.values, ...pagingOf(url.page) }));
  const [mailId, setMailId] = useState<string>();
  const { time_zone } = useWedding();
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} role="search">
        <SearchInput
          placeholder="Name or e-mail"
          value={url.values.q ?? ''}
          onChange={(q) => url.set({ q })}
        />
      </SimpleGrid>
      <PagedTable
        query={query}
        url={url}
        empty={
          <Empty title="No rehearsed mail">
            {url.values.q ? 'Try another name.' : 'Mail that is sent in a rehearsal arrives here.'}
          </Empty>
        }
        keyOf={({ id }) => id}
        columns={[
          {
            title: 'To',
            cell: (mail) => (
              <>
                <Anchor component="button" size="sm" ta="left" onClick={() => setMailId(mail.id)}>
                  {mail.to_name || mail.to_address}
                </Anchor>
                <Detail parts={[mail.to_address]} />
              </>
            ),
          },
          {
            title: 'Subject',
            cell: (mail) => (
              <>
                {mail.subject}
                <Detail parts={[formatMoment(mail.created_at, time_zone)]} />
              </>
            ),
          },
        ]}
      />
      {mailId && <MailDialog mailId={mailId} onClose={() => setMailId(undefined)} />}
    </>
  );
}

function MailDialog({ mailId, onClose }: { mailId: string; onClose: () => void }): ReactNode {
  return (
    <Modal opened onClose={onClose} size="xl" title="Rehearsed mail">
      <Loaded query={useQuery(mailQuery(mailId))}>
        {(mail) => (
          <Stack gap="xs">
            {mail.calendar && (
              <Button
                component="a"
                variant="default"
                size="xs"
                mr="auto"
                leftSection={<IconPaperclip size={16} aria-hidden />}
                download={mail.calendar.filename}
                href={`data:text/calendar;charset=utf-8,${encodeURIComponent(mail.calendar.content)}`}
              >
                Download the calendar file
              </Button>
            )}
            <MailView to={`${mail.to_name} <${mail.to_address}>`} mail={mail} linksWork />
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}
