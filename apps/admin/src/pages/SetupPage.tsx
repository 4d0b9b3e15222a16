import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { setupQuery } from '../api/session.ts';
import { OwnerForm } from '../features/team/sign-in/OwnerForm.tsx';
import { SetupCodeForm } from '../features/team/sign-in/SetupCodeForm.tsx';
import { Doorway } from '../ui/Doorway.tsx';
import { Loaded } from '../ui/Loaded.tsx';

export default function SetupPage(): ReactNode {
  const fromLink = useLocation().hash.slice(1);
  const [code, setCode] = useState('');
  return (
    <Loaded query={useQuery({ ...setupQuery, gcTime: 0 })}>
      {({ has_owner, needs_code }) => {
        const token = needs_code ? code : fromLink;
        if (token && !has_owner) return <Claim token={token} />;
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

function Claim({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <Doorway title="Welcome" description="Create the owner's account.">
      <OwnerForm token={token} onCreated={() => navigate('/', { replace: true })} />
    </Doorway>
  );
}
