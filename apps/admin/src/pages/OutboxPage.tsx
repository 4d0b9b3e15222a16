import type { ReactNode } from 'react';
import { Outbox } from '../features/messages/log/Outbox.tsx';
import { Page } from '../ui/Page.tsx';

export default function OutboxPage(): ReactNode {
  return (
    <Page
      title="Outbox"
      description="Rehearsed mail, as it would have gone. The links are the guests' own, so an answer given through one counts."
    >
      <Outbox />
    </Page>
  );
}
