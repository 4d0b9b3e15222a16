import { Divider } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { setupQuery } from '../api/session.ts';
import { OwnerForm } from '../features/team/sign-in/OwnerForm.tsx';
import { SetupCodeForm } from '../features/team/sign-in/SetupCodeForm.tsx';
import { AfterRestore } from '../features/upkeep/backups/AfterRestore.tsx';
import { type Restored, StartFromBackup } from '../features/upkeep/backups/StartFromBackup.tsx';
import { Doorway } from '../ui/Doorway.tsx';
import { Loaded } from '../ui/Loaded.tsx';

export default function SetupPage(): ReactNode {
  const fromLink = useLocation().hash.slice(1);
  const [code, setCode] = useState('');
  const [restored, setRestored] = useState<Restored>();
  const setup = useQuery({ ...setupQuery, gcTime: 0, refetchOnWindowFocus: false });
  if (restored) {
    return (
      <Doorway title="Your wedding is here" description="The backup was restored.">
        <AfterRestore {...restored} />
      </Doorway>
    );
  }
  return (
    <Loaded query={setup}>
      {({ has_owner, needs_code }) => {
        const token = needs_code ? code : fromLink;
        if (token && !has_owner) return <Claim token={token} onRestored={setRestored} />;
        if (!needs_code) return <Navigate to="/" replace />;
        return (
          <Doorway
            title="Welcome"
            description="Type the set-up code that you chose when you made this server."
          >
            <SetupCodeForm onAccepted={setCode} />
          </Doorway>
        );
      }}
    </Loaded>
  );
}

function Claim({ token, onRestored }: ComponentProps<typeof StartFromBackup>): ReactNode {
  const navigate = useNavigate();
  return (
    <Doorway title="Welcome" description="Create the owner's account.">
      <OwnerForm token={token} onCreated={() => navigate('/', { replace: true })} />
      <Divider label="or" my="md" />
      <StartFromBackup token={token} onRestored={onRestored} />
    </Doorway>
  );
}
