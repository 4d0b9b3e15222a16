import type { ReactNode } from 'react';
import { SuppressedGuests } from '../features/messages/log/SuppressedGuests.tsx';
import { Page } from '../ui/Page.tsx';

export default function SuppressedPage(): ReactNode {
  return (
    <Page
      title="Bounces and opt-outs"
      description="Guests who get no e-mail, and how to reach each."
    >
      <SuppressedGuests />
    </Page>
  );
}
