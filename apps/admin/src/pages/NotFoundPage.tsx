import type { ReactNode } from 'react';
import { Empty } from '../ui/Empty.tsx';
import { Page } from '../ui/Page.tsx';

export default function NotFoundPage(): ReactNode {
  return (
    <Page title="Not found">
      <Empty title="Nothing is at this address">Choose a screen from the menu.</Empty>
    </Page>
  );
}
