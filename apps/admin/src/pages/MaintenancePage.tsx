import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ExportButton } from '../features/guests/exports/ExportButton.tsx';
import { Checks } from '../features/upkeep/Checks.tsx';
import { Erasure } from '../features/upkeep/Erasure.tsx';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';

export default function MaintenancePage(): ReactNode {
  return (
    <Page title="Maintenance" narrow>
      <Section
        title="Checks"
        description={
          <>
            Whether the server is sound. The address, mail and backups are under{' '}
            <Anchor component={Link} to="/go-live" inherit>
              Go live
            </Anchor>
            .
          </>
        }
      >
        <Checks only="server" />
      </Section>
      <Erasure
        exportButton={(eventId, guests) => (
          <ExportButton eventId={eventId} whom={{ filters: {} }} count={guests} />
        )}
      />
    </Page>
  );
}
