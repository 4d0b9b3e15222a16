import type { ReactNode } from 'react';
import { BulkSend } from '../features/messages/batches/BulkSend.tsx';
import { Page } from '../ui/Page.tsx';

export default function SendPage(): ReactNode {
  return (
    <Page
      title="Send"
      description="Write to a whole group, such as everyone not yet invited. You read the mail before it goes."
    >
      <BulkSend />
    </Page>
  );
}
