import type { ReactNode } from 'react';
import { Checks } from '../features/doctor/Checks.tsx';
import { Erasure } from '../features/erasure/Erasure.tsx';
import { ExportButton } from '../features/exports/ExportButton.tsx';
import { Page } from '../ui/Page.tsx';

export default function MaintenancePage(): ReactNode {
  return (
    <Page title="Maintenance" narrow>
      <Checks />
      <Erasure
        exportButton={(eventId, guests) => (
          <ExportButton eventId={eventId} whom={{ filters: {} }} count={guests} />
        )}
      />
    </Page>
  );
}
