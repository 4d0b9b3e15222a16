import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AddressStep } from '../features/upkeep/go-live/AddressStep.tsx';
import { BackupStep } from '../features/upkeep/go-live/BackupStep.tsx';
import { MailStep } from '../features/upkeep/go-live/MailStep.tsx';
import { addressQuery, mailAccountQuery } from '../features/upkeep/go-live/queries.ts';
import { SwitchStep } from '../features/upkeep/go-live/SwitchStep.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function GoLivePage(): ReactNode {
  const addressState = useQuery(addressQuery);
  const accountState = useQuery(mailAccountQuery);
  return (
    <Page title="Go live" description="Four steps from rehearsing to real invitations." narrow>
      <Loaded query={addressState}>
        {(address) => (
          <Loaded query={accountState}>
            {(account) => (
              <>
                <AddressStep address={address} />
                <MailStep account={account} />
                <SwitchStep account={account} address={address} />
                <BackupStep />
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
