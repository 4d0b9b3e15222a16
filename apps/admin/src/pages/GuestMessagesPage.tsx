import type { ReactNode } from 'react';
import { AllMessages } from '../features/day/home/AllMessages.tsx';
import { Page } from '../ui/Page.tsx';

export default function GuestMessagesPage(): ReactNode {
  return (
    <Page
      narrow
      title="From your guests"
      description="Their messages, and their written answers to your questions."
    >
      <AllMessages />
    </Page>
  );
}
