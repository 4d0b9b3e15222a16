import type { ReactNode } from 'react';
import { MessageLog } from '../features/messages/log/MessageLog.tsx';
import { Page } from '../ui/Page.tsx';

export default function MessagesPage(): ReactNode {
  return (
    <Page
      title="Message log"
      description="Every mail, and what became of it. Its text is never shown here."
    >
      <MessageLog />
    </Page>
  );
}
