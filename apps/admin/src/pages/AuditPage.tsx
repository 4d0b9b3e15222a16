import type { ReactNode } from 'react';
import { AuditLog } from '../features/core/AuditLog.tsx';
import { Page } from '../ui/Page.tsx';

export default function AuditPage(): ReactNode {
  return (
    <Page
      title="Audit log"
      description="Who changed what, and when. It cannot be edited. Names are shown as they are today, and go when a guest is erased."
    >
      <AuditLog />
    </Page>
  );
}
