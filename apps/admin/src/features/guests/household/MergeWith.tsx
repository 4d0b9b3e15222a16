import { formatPhone, LIMITS } from '@dawat/domain';
import { Button, NavLink, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { householdsQuery } from '../../../api/households.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';

const MOST_SHOWN = 8;

interface Props {
  householdId: string;
  /** A merge closes the household's dialog, and so waits until that is saved. */
  hasUnsaved: boolean;
  onChoose: (otherId: string) => void;
}

/** Finds the household to merge this one with, which a search in the list could not select beside it. */
export function MergeWith({ hasUnsaved, ...finder }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" size="xs" onClick={() => setOpen(true)}>
        Merge with…
      </Button>
      {isOpen && (
        <EditDialog title="Merge with which household?" onClose={() => setOpen(false)}>
          {hasUnsaved ? <Text size="sm">Save your changes first.</Text> : <Finder {...finder} />}
        </EditDialog>
      )}
    </>
  );
}

function Finder({ householdId, onChoose }: Omit<Props, 'hasUnsaved'>): ReactNode {
  const [q, setTyped] = useState('');
  const query = useQuery({ ...householdsQuery({ q, limit: MOST_SHOWN }), enabled: q !== '' });
  return (
    <Stack gap={4}>
      <TextInput
        type="search"
        label="Name or phone"
        maxLength={LIMITS.line}
        data-autofocus
        onChange={({ target }) => setTyped(target.value.trim())}
      />
      {q && (
        <Loaded query={query}>
          {({ items }) => {
            const others = items.filter(({ id }) => id !== householdId);
            if (others.length === 0)
              return (
                <Text size="sm" c="dimmed">
                  No other household matches.
                </Text>
              );
            return others.map(({ id, name, known_as, phone, email }) => (
              <NavLink
                key={id}
                component="button"
                label={name}
                description={[known_as, phone && formatPhone(phone), email]
                  .filter(Boolean)
                  .join(' · ')}
                onClick={() => onChoose(id)}
              />
            ));
          }}
        </Loaded>
      )}
    </Stack>
  );
}
