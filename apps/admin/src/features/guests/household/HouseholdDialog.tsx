import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { householdQuery } from '../../../api/households.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { HouseholdForm, type HouseholdFormProps } from './HouseholdForm.tsx';

type Props = Omit<HouseholdFormProps, 'household'> & { householdId: string };

export function HouseholdDialog({ householdId, ...form }: Props): ReactNode {
  const query = useQuery(householdQuery(householdId));
  return (
    <EditDialog
      onClose={form.onClose}
      size={1040}
      yOffset={24}
      fullScreen={useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false })}
      title={query.data?.name ?? 'Household'}
    >
      <Loaded query={query}>
        {(household) => <HouseholdForm household={household} {...form} />}
      </Loaded>
    </EditDialog>
  );
}
