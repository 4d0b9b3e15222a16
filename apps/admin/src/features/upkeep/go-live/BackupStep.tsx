import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ResponseOf } from '../../../api/client.ts';
import { Backups } from '../backups/Backups.tsx';
import { backupsQuery } from '../backups/queries.ts';
import { Step, type StepState } from './Step.tsx';

export function BackupStep(): ReactNode {
  return (
    <Step title="4. Backups" state={stateOf(useQuery(backupsQuery).data)}>
      <Backups />
    </Step>
  );
}

function stateOf(standing: ResponseOf<'getBackupStanding'> | undefined): StepState {
  if (!standing) return ['Not known yet', 'open'];
  if (standing.failure) return ['Failing', 'failure'];
  if (!standing.last_download_at) return ['None downloaded', 'warning'];
  return standing.is_download_due ? ['A download is due', 'warning'] : ['Downloaded', 'ok'];
}
