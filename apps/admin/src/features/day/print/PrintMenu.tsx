import { Button, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, unwrap } from '../../../api/client.ts';
import { printInNewTab } from './print-in-new-tab.ts';

const PAGES = [
  ['door-list', 'Door list'],
  ['caterer-sheet', 'Caterer’s sheet'],
  ['poster', 'Poster with the public QR code'],
] as const;

export function PrintMenu({ eventId }: { eventId: string }): ReactNode {
  function print(page: (typeof PAGES)[number][0]): void {
    printInNewTab(() =>
      unwrap<string>(
        api.GET(`/api/admin/events/{event_id}/print/${page}`, {
          params: { path: { event_id: eventId } },
          parseAs: 'text',
        }),
      ),
    ).catch(({ message }: Error) => notifications.show({ color: 'red', message }));
  }

  return (
    <Menu position="bottom-end" withinPortal={false} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" leftSection={<IconPrinter size={16} aria-hidden />}>
          Print
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} to={`/guests?event_id=${eventId}`}>
          Cards and labels: select guests…
        </Menu.Item>
        {PAGES.map(([page, label]) => (
          <Menu.Item key={page} onClick={() => print(page)}>
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        {['svg', 'png'].map((format) => (
          <Menu.Item
            key={format}
            component="a"
            href={`/api/admin/events/${eventId}/qr-code?format=${format}`}
            download
          >
            Download the public QR code as {format.toUpperCase()}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
