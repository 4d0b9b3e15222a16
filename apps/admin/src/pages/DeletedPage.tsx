import { DAYS_TO_UNDO } from '@dawat/domain';
import type { ReactNode } from 'react';
import { DeletionList } from '../features/upkeep/deletions/DeletionList.tsx';
import { Page } from '../ui/Page.tsx';

export default function DeletedPage(): ReactNode {
  return (
    <Page
      narrow
      title="Recently deleted"
      description={`Undo brings back answers and links too. After ${DAYS_TO_UNDO} days, only names and contacts are kept, so that an old file does not bring anyone back.`}
    >
      <DeletionList />
    </Page>
  );
}
