import type { ReactNode } from 'react';
import { BatchList } from '../features/messages/batches/BatchList.tsx';
import { Page } from '../ui/Page.tsx';

export default function BatchesPage(): ReactNode {
  return (
    <Page
      title="Batches"
      description="Open one to follow it, stop it, or send again to those who failed."
    >
      <BatchList />
    </Page>
  );
}
