import type { ReactNode } from 'react';
import { ReminderPlans } from '../features/messages/reminders/ReminderPlans.tsx';
import { Page } from '../ui/Page.tsx';

export default function RemindersPage(): ReactNode {
  return (
    <Page
      title="Reminders"
      description="These go by themselves, once each, and move when an event's date does."
      narrow
    >
      <ReminderPlans />
    </Page>
  );
}
