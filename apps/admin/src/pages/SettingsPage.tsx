import type { ReactNode } from 'react';
import { WeddingSettingsForm } from '../features/wedding/WeddingSettingsForm.tsx';
import { Page } from '../ui/Page.tsx';

export default function SettingsPage(): ReactNode {
  return (
    <Page title="Wedding" description="What every event shares." narrow>
      <WeddingSettingsForm />
    </Page>
  );
}
