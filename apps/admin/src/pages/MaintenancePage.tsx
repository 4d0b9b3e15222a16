import type { ReactNode } from 'react';
import { ExportButton } from '../features/guests/exports/ExportButton.tsx';
import { Backups } from '../features/upkeep/backups/Backups.tsx';
import { Checks } from '../features/upkeep/Checks.tsx';
import { Erasure } from '../features/upkeep/Erasure.tsx';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';

export default function MaintenancePage(): ReactNode {
  return (
    <Page title="Maintenance" narrow>
      <Checks />
      <Section title="Backups">
        <Backups />
      </Section>
      <Erasure
        exportButton={(eventId, guests) => (
          <ExportButton eventId={eventId} whom={{ filters: {} }} count={guests} />
        )}
      />
    </Page>
  );
}
